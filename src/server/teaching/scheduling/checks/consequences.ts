// What whoever changes a class's lessons sees before the change is saved.
import { clashKindsText, describeDay, type Clash, type ClassLesson } from '@shared/teaching';
import { foresee, updateRecord, type Context } from '@server/platform';
import { calendarOf } from '../../holidays/calendar';
import { LESSON } from '../lessons';
import { clashesOf } from './clashes';

export function foreseeWarnings(context: Context, warnings: readonly string[]): Promise<void> {
  return foresee(context, () => ({
    title: '请留意',
    affected: warnings.map((text) => ({ text })),
  }));
}

const pairsIn = ({ id, kinds, other }: Clash): string[] =>
  kinds.map((kind) => [id, kind, other.clazzId, other.startDate, other.beginTime].join());

/** Those that the lessons had `before` are on the screen already. */
export function foreseeClashes(
  context: Context,
  clashes: readonly Clash[],
  before: readonly ClassLesson[],
): Promise<void> {
  return foresee(context, async () => {
    const known = new Set((await clashesOf(context, before)).flatMap(pairsIn));
    const added = clashes.filter((clash) => pairsIn(clash).some((pair) => !known.has(pair)));
    return {
      title: `会产生 ${added.length} 处时间冲突`,
      advice: '可以返回另选，也可以先保存，以后再逐节调整。',
      affected: added.map(({ number, other, ...clash }) => ({
        text: `第 ${number} 节${clashKindsText(clash)}：${other.schoolName} ${other.clazzName ?? '其他班级'} ${other.startDate} ${other.beginTime}–${other.endTime}`,
        link: other.clazzId ? { to: 'schedule', id: other.clazzId } : undefined,
      })),
    };
  });
}

/** Whoever accepts a closed day has said that the lesson goes ahead, and is not asked again in 校历. */
export function foreseeClosedDays(
  context: Context,
  arrivals: readonly ClassLesson[],
): Promise<void> {
  return foresee(context, async () => {
    if (!arrivals[0]) return [];
    const calendar = await calendarOf(context.db, arrivals[0].schoolId);
    const closed = arrivals.filter(
      ({ startDate }) => startDate >= context.today && calendar.isClosedOn(startDate),
    );
    for (const { id, startDate } of closed)
      await updateRecord(context, LESSON, { id }, { keptDay: startDate });
    return {
      title: '这些课排在了停课日',
      advice: '继续即表示当天照常上课。',
      affected: closed.map(({ number, startDate }) => ({
        text: `第 ${number} 节 ${startDate}：${describeDay(calendar.entryOn(startDate))}`,
      })),
    };
  });
}
