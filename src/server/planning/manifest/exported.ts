import { labelOf, labels } from '@shared/platform';
import type { Opening } from '@shared/planning';
import { line, listing, type AreaExport } from '@server/platform';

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
    nextClass: { columns: { minutes: '每节分钟数' } },
    teacherHours: { title: '教师可上课的时间' },
  },
};
