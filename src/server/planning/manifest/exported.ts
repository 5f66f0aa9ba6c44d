import { labelOf, labels } from '@shared/platform';
import type { Opening } from '@shared/planning';
import { line, listing, naming, withheld, type AreaExport } from '@server/platform';

export const planningExport: AreaExport = {
  folder: '排课与续班',
  columns: {
    openings: listing<Opening[]>('时段', (openings) =>
      openings.map(({ weekday, from, to }) =>
        line(labelOf(labels.weekday, weekday) ?? '', `${from}–${to}`),
      ),
    ),
  },
  tables: {
    campusHours: { title: '校区的开放时间' },
    nextClass: { columns: { minutes: '每节分钟数', rolloverId: naming('学期结转', 'rollover') } },
    campusTravel: { columns: { oneId: '一个校区', otherId: '另一个校区' } },
    teacherHours: { title: '教师可上课的时间' },
    teacherLeave: { needs: 'teacherTime:any' },
    closure: {},
    closureNotice: {
      columns: {
        closureId: naming('临时停课', 'closure'),
        text: '内容',
        whyUnsent: '没发微信的原因',
        callTime: '电话告知时间',
      },
    },
    boardMove: withheld.working,
  },
};
