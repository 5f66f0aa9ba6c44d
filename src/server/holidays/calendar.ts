// The package's functions read dates in the computer's time zone, so only its data is used.
import statutory from 'chinese-days/dist/chinese-days.json';
import type { CalendarDay, DayKind } from '@shared/contract/holidays';
import type { Db } from '../db/tables';

export type Calendar = ReadonlyMap<string, CalendarDay>;

/** Each entry reads "National Day,国庆节,3". */
function daysOf(entries: Record<string, string>, kind: DayKind): CalendarDay[] {
  return Object.entries(entries).map(([day, entry]) => ({
    day,
    kind,
    name: entry.split(',')[1] ?? entry,
    isOwn: false,
  }));
}

const statutoryDays = [
  ...daysOf(statutory.holidays, 'holiday'),
  ...daysOf(statutory.workdays, 'makeUp'),
];

/** The statutory days, overlaid with the campus's own. */
export async function calendarOf(db: Db, campusId: string): Promise<Calendar> {
  const rows = await db
    .selectFrom('holiday')
    .select(['day', 'kind', 'name'])
    .where('campusId', '=', campusId)
    .execute();
  const days = [...statutoryDays, ...rows.map((row) => ({ ...row, isOwn: true }))];
  return new Map(days.map((entry) => [entry.day, entry]));
}

/** On a make-up working day children are at school, so it is as closed as a holiday. */
export const isClosedOn = (calendar: Calendar, day: string): boolean =>
  (calendar.get(day)?.kind ?? 'open') !== 'open';

/** One for each year among the days whose statutory holidays are not known. */
export function missingYearWarnings(days: readonly string[]): string[] {
  return [...new Set(days.map((day) => day.slice(0, 4)))]
    .filter((year) => !(`${year}-10-01` in statutory.holidays))
    .map((year) => `${year} 年还没有法定节假日数据，排课只会跳过校历里手动添加的日子，请核对`);
}
