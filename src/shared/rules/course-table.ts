// What a printed course table says of lessons that differ from the class's usual arrangement.
import type { ClassLesson } from '../contract/class-lessons';
import type { Class } from '../contract/classes';
import { weekdayOf } from '../time';

type Pattern = Pick<Class, 'goCourseWeekTime' | 'goCourseBeginTime' | 'goCourseEndTime'>;

export function isAtUsualTime(
  lesson: Pick<ClassLesson, 'startDate' | 'beginTime' | 'endTime'>,
  usual: Pattern,
): boolean {
  const weekday = String(weekdayOf(lesson.startDate));
  return (
    (usual.goCourseWeekTime?.split(',').includes(weekday) ?? true) &&
    lesson.beginTime === usual.goCourseBeginTime &&
    lesson.endTime === usual.goCourseEndTime
  );
}

/** Like 1–4、7. */
export function runsOf(numbers: readonly number[]): string {
  const sorted = numbers.toSorted((one, other) => one - other);
  const lasts = sorted.filter((number) => !sorted.includes(number + 1));
  return sorted
    .filter((number) => !sorted.includes(number - 1))
    .map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`))
    .join('、');
}
