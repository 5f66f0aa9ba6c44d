// When a class really meets, which its lessons know even if the class does not say.
import { sortBy, uniq } from 'es-toolkit';
import { groupedBy, labelOf, labels, weekdayOf } from '@shared/platform';
import { minutesBetween, weeklySlots, type LessonTime } from '@shared/teaching';
import { rowsWith, type Columns, type Db } from '@server/platform';
import type { ClassRow } from '@server/teaching';

const USUAL_MINUTES = 90;

export async function slotsOf(db: Db, classId: string[]): Promise<(id: string) => LessonTime[]> {
  const lessons = await rowsWith(db, 'classLesson', { classId })
    .select(['classId', 'day as startDate', 'beginTime', 'minutes as lessonDuration'])
    .orderBy('day')
    .orderBy('beginTime')
    .execute();
  const byClass = groupedBy(lessons, (one) => one.classId);
  return (id) => sortBy(weeklySlots(byClass.get(id) ?? []), [(one) => weekdayOf(one.startDate)]);
}

export function weeklyTimeOf(
  { goCourseWeekTime, goCourseBeginTime: begin, goCourseEndTime: end }: ClassRow,
  slots: readonly LessonTime[],
): Pick<Columns<'nextClass'>, 'weekdays' | 'beginTime' | 'minutes'> {
  const weekdays = uniq(slots.map(({ startDate }) => weekdayOf(startDate))).join();
  return {
    weekdays: goCourseWeekTime || weekdays || null,
    beginTime: begin ?? slots[0]?.beginTime ?? null,
    minutes:
      begin && end ? minutesBetween(begin, end) : (slots[0]?.lessonDuration ?? USUAL_MINUTES),
  };
}

/** A draft has one hour for all of a class's weekdays. */
export function warnOfHours(slots: readonly LessonTime[]): string | false {
  const times = slots.map(
    ({ startDate, beginTime }) => `${labelOf(labels.weekday, weekdayOf(startDate))} ${beginTime}`,
  );
  return (
    uniq(slots.map(({ beginTime }) => beginTime)).length > 1 &&
    `原班级是${times.join('、')}，新班级只能先排同一个钟点，发布后请到“校区课表”里调整`
  );
}
