import type { Affected } from '@shared/platform';
import { closureWays, describeClosedDays, type Closure } from '@shared/planning';
import { foresee, type Context } from '@server/platform';
import { noticesOf } from './view';

/** What closing has done to lessons, at all its campuses. */
export type Report = Record<'lessons' | 'begun' | 'staying' | 'clashes' | 'warnings', Affected[]>;

const ADVICE = {
  postpone: '后面的课节依次顺延，期末补上，不扣课时。',
  move: '时间、教师和教室不变，不扣课时。',
  cancel: '不扣课时。班课回到“未排课节”，以后再排；单节约课和一对一的预约取消。',
};

export function foreseeClosing(context: Context, closed: Closure[], report: Report): Promise<void> {
  return foresee(context, async () => {
    const way = closed[0]?.way ?? 'postpone';
    const notices = await noticesOf(
      context,
      closed.map(({ id }) => id),
    );
    const namesOf = (isSent: boolean): string[] => {
      const own = notices.filter(({ whyUnsent }) => isSent === (whyUnsent === null));
      return [...new Map(own.map(({ personId, name }) => [personId, name])).values()].toSorted();
    };
    const [told, untold] = [namesOf(true), namesOf(false)];
    const inOneLine = (names: string[]): Affected[] =>
      names[0] ? [{ text: names.join('、') }] : [];
    return [
      {
        title: '校历上这些日子改为放假',
        advice: '停课不能一键撤回：要恢复上课，得在“校历”里改回，再逐班调课。',
        affected: closed.map((one) => ({
          text: `${one.schoolName} ${describeClosedDays(one)}：${one.reason}`,
        })),
        isFinal: true,
      },
      {
        title: `${report.begun.length} 节课已经过了上课时间，还没有点名，也会停掉`,
        advice: '如果其实上了，请返回填“从几点起”，或先点名。否则不扣课时，教师也没有课时费。',
        affected: report.begun,
      },
      {
        title: `会产生 ${report.clashes.length} 处时间冲突`,
        advice: '可以返回换个办法，也可以先停课，再到校区课表上调整。',
        affected: report.clashes,
      },
      { title: `${told.length} 名学员的家长会马上收到微信通知`, affected: inOneLine(told) },
      {
        title: `${untold.length} 名学员的家长要打电话通知`,
        advice: '停课后会列出他们的电话。家长页上也会显示停课。',
        affected: inOneLine(untold),
      },
      {
        title: `${report.lessons.length} 节课${closureWays[way]}`,
        advice: ADVICE[way],
        affected: report.lessons,
      },
      { title: '这些课照常：停课前已下课，或已有学员签到', affected: report.staying },
      { title: '请留意', affected: report.warnings },
    ];
  });
}
