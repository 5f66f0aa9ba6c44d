// The dates of a class's term. All are strings, so no time zone can shift them.
import { addDays, limits, weekdayOf } from '@shared/platform';
import { spanOf, type LessonTime } from '../scheduling/lesson-time';

type IsClosed = (day: string) => boolean;

/** The first `count` open days on those weekdays, and the closed ones that were passed over. */
export function weeklyDates(
  { from, weekdays, count }: { from: string; weekdays: readonly number[]; count: number },
  isClosed: IsClosed,
): { dates: string[]; skipped: string[] } {
  const dates: string[] = [];
  const skipped: string[] = [];
  for (let day = from; weekdays.length > 0 && dates.length < count; day = addDays(day, 1)) {
    if (weekdays.includes(weekdayOf(day))) (isClosed(day) ? skipped : dates).push(day);
  }
  return { dates, skipped };
}

/** The day of the last lesson, holidays aside. With no weekday given, they are a week apart. */
export function plannedEnd(term: Parameters<typeof weeklyDates>[0]): string | undefined {
  if (term.count > limits.lessons) return undefined;
  const weekdays = term.weekdays.length > 0 ? term.weekdays : [weekdayOf(term.from)];
  return weeklyDates({ ...term, weekdays }, () => false).dates.at(-1);
}

/** Moves each lesson to its next open week. Two that shared a weekly slot never land together. */
export function pushedBack<Lesson extends { startDate: string; beginTime: string }>(
  lessons: readonly Lesson[],
  isClosed: IsClosed,
): Lesson[] {
  const taken = new Set<string>();
  return lessons
    .toSorted((one, other) => one.startDate.localeCompare(other.startDate))
    .map((lesson) => {
      let day = addDays(lesson.startDate, 7);
      while (isClosed(day) || taken.has(`${day} ${lesson.beginTime}`)) day = addDays(day, 7);
      taken.add(`${day} ${lesson.beginTime}`);
      return { ...lesson, startDate: day };
    });
}

/** A lesson for each weekly slot that the term ends in. They are given in order of time. */
export function weeklySlots<Lesson extends LessonTime>(all: readonly Lesson[]): Lesson[] {
  const lastDay = all.at(-1)?.startDate ?? '';
  const weeklyOf = (lesson: Lesson): string => `${weekdayOf(lesson.startDate)} ${lesson.beginTime}`;
  const since = (days: number): Lesson[] =>
    all.filter(({ startDate }) => startDate > addDays(lastDay, -days));
  // A lesson that was moved once is no part of the pattern.
  const regular = since(14).filter((one) =>
    all.some((other) => other !== one && weeklyOf(other) === weeklyOf(one)),
  );
  return [
    ...new Map((regular[0] ? regular : since(7)).map((one) => [weeklyOf(one), one])).values(),
  ];
}

/**
 * A new time for each of the `vacated` lessons, after the last of `all`: in the weekly slots that the
 * term ends in, and as long as the lesson was. Both lists are in order of time.
 */
export function slotsAfter<Lesson extends LessonTime>(
  all: readonly Lesson[],
  vacated: readonly Lesson[],
  isBarred: (slot: Lesson) => boolean,
): Lesson[] {
  const lastDay = all.at(-1)?.startDate ?? '';
  const pattern = weeklySlots(all);

  const slots: Lesson[] = [];
  for (let day = addDays(lastDay, 1); slots.length < vacated.length; day = addDays(day, 1))
    for (const usual of pattern.filter((one) => weekdayOf(one.startDate) === weekdayOf(day))) {
      const lessonDuration = vacated[slots.length]?.lessonDuration;
      const slot = lessonDuration && { ...usual, startDate: day, lessonDuration };
      if (slot && !isBarred(slot)) slots.push(slot);
    }
  return slots;
}

/**
 * A class's first and last day, given its lessons. While its first lesson, or any, is unscheduled,
 * the planned first or last day may only widen: a half-scheduled class must not count as finished.
 */
export function termDates(
  planned: { startDate: string; endDate: string; lessonCount: number },
  lessons: readonly { number: number; startDate: string }[],
): { startDate: string; endDate: string } {
  const days = lessons.map(({ startDate }) => startDate);
  const hasFirst = lessons.some(({ number }) => number === 1);
  const hasAll = lessons.length >= planned.lessonCount;
  return {
    startDate: (hasFirst ? days : [...days, planned.startDate]).reduce((a, b) => (a < b ? a : b)),
    endDate: (hasAll ? days : [...days, planned.endDate]).reduce((a, b) => (a > b ? a : b)),
  };
}

export function minutesBetween(beginTime: string, endTime: string): number {
  const at = (time: string): number =>
    spanOf({ startDate: '2000-01-01', beginTime: time, lessonDuration: 0 }).startMs;
  return (at(endTime) - at(beginTime)) / 60_000;
}
