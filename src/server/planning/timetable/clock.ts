// Between the product's dates and times and the solver's numbers.
import { range } from 'es-toolkit';
import { minutesBetween } from '@shared/teaching';
import type { Opening } from '@shared/planning';
import type { Hours } from './solver/problem';

const DAY_MS = 86_400_000;

export const minuteOf = (time: string): number => minutesBetween('00:00', time);

export const timeAt = (minute: number): string =>
  new Date(minute * 60_000).toISOString().slice(11, 16);

export const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Openings that touch or overlap become one, so that a lesson may run across the join. */
export function joinedHours(openings: readonly Opening[]): Hours[] {
  return range(1, 8).flatMap((weekday) => {
    const own = openings.filter((one) => one.weekday === weekday);
    const joined: Hours[] = [];
    for (const one of own.toSorted((a, b) => a.from.localeCompare(b.from))) {
      const [from, to, last] = [minuteOf(one.from), minuteOf(one.to), joined.at(-1)];
      if (last && from <= last.to) last.to = Math.max(last.to, to);
      else joined.push({ weekday, from, to });
    }
    return joined;
  });
}
