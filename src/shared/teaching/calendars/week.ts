import { addDays, weekdayOf } from '@shared/platform';

/** The Monday and the Sunday around a date. */
export function weekAround(date: string): { first: string; last: string } {
  const first = addDays(date, 1 - weekdayOf(date));
  return { first, last: addDays(first, 6) };
}
