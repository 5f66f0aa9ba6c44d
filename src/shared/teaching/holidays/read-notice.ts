// The State Council's yearly notice of days off, and of the weekend days worked in exchange.
import { addDays, DAY_MS, startOfDay } from '@shared/platform';

export interface HolidayPeriod {
  name: string;
  startDate: string;
  endDate: string;
  workingDays: string[];
}

export interface NationalDay {
  day: string;
  kind: 'holiday' | 'makeUp';
  name: string;
}

/** New Year's days off and swaps may begin in December, which has no holiday of its own. */
export const noticeYearOf = (day: string): number =>
  Number(day.slice(0, 4)) + (day.slice(5, 7) === '12' ? 1 : 0);

export const dayCountOf = (first: string, last: string): number =>
  (startOfDay(last) - startOfDay(first)) / DAY_MS + 1;

export const daysFrom = (first: string, last: string): string[] =>
  Array.from({ length: dayCountOf(first, last) }, (_, index) => addDays(first, index));

export function daysOfPeriods(periods: readonly HolidayPeriod[]): NationalDay[] {
  return periods.flatMap(({ name, startDate, endDate, workingDays }): NationalDay[] => [
    ...daysFrom(startDate, endDate).map((day) => ({ day, name, kind: 'holiday' as const })),
    ...workingDays.map((day) => ({ day, name, kind: 'makeUp' as const })),
  ]);
}

/** Days off that follow one another under one name make a period. */
export function periodsOfDays(days: readonly NationalDay[]): HolidayPeriod[] {
  const inOrder = days.toSorted((one, other) => one.day.localeCompare(other.day));
  const periods: HolidayPeriod[] = [];
  for (const { day, name } of inOrder.filter(({ kind }) => kind === 'holiday')) {
    const last = periods.at(-1);
    if (last?.name === name && addDays(last.endDate, 1) === day) last.endDate = day;
    else periods.push({ name, startDate: day, endDate: day, workingDays: [] });
  }
  for (const { day, name } of inOrder.filter(({ kind }) => kind === 'makeUp'))
    periods.find((period) => period.name === name)?.workingDays.push(day);
  return periods;
}

export function describePeriod({ name, startDate, endDate, workingDays }: HolidayPeriod): string {
  const off = startDate === endDate ? startDate : `${startDate} 至 ${endDate}`;
  const worked = workingDays.length > 0 ? `，${workingDays.join('、')} 上班` : '';
  return `${name} ${off} 放假${worked}`;
}
