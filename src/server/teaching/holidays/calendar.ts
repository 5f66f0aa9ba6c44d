import {
  daysOfPeriods,
  noticeYearOf,
  type CalendarDay,
  type HolidayNotice,
  type HolidayPeriod,
  type NationalDay,
} from '@shared/teaching';
import { findRows, type Db } from '@server/platform';
import { builtInDaysOf, statutoryDaysOf } from './national';

export interface NationalYear {
  source: HolidayNotice['source'];
  days: ReadonlyMap<string, NationalDay>;
}

const byDay = <Entry extends { day: string }>(entries: readonly Entry[]): Map<string, Entry> =>
  new Map(entries.map((entry) => [entry.day, entry]));

/** The notice that head office entered, else the one built in, else the statutory days alone. */
export function nationalYear(year: number, entered?: readonly HolidayPeriod[]): NationalYear {
  if (entered) return { source: 'entered', days: byDay(daysOfPeriods(entered)) };
  const builtIn = builtInDaysOf(year);
  if (builtIn) return { source: 'builtIn', days: byDay(builtIn) };
  return { source: 'statutory', days: byDay(statutoryDaysOf(year)) };
}

/** The country's days, overlaid with a campus's own. */
export class Calendar {
  readonly #notices: ReadonlyMap<number, HolidayPeriod[]>;
  readonly #own: ReadonlyMap<string, CalendarDay>;
  readonly #years = new Map<number, NationalYear>();

  constructor(notices: ReadonlyMap<number, HolidayPeriod[]>, own: readonly CalendarDay[]) {
    this.#notices = notices;
    this.#own = byDay(own);
  }

  national(year: number): NationalYear {
    const known = this.#years.get(year) ?? nationalYear(year, this.#notices.get(year));
    this.#years.set(year, known);
    return known;
  }

  entryOn(day: string): CalendarDay | undefined {
    const national = this.national(noticeYearOf(day)).days.get(day);
    return this.#own.get(day) ?? (national && { ...national, isOwn: false });
  }

  /** On a make-up working day children are at school, so it is as closed as a holiday. */
  isClosedOn(day: string): boolean {
    return (this.entryOn(day)?.kind ?? 'open') !== 'open';
  }

  /** One for each year among the days whose notice is not known. */
  warningsFor(days: readonly string[]): string[] {
    return [...new Set(days.map((day) => Number(day.slice(0, 4))))]
      .filter((year) => this.national(year).source === 'statutory')
      .map(
        (year) =>
          `还没有 ${year} 年的放假通知：只跳过了法定节假日，连休和调休的日子还不知道。通知公布后，请总部在“校历”里录入`,
      );
  }
}

/** Without a campus, the country's days alone. */
export async function calendarOf(db: Db, campusId?: string): Promise<Calendar> {
  const notices = await db.selectFrom('holidayNotice').select(['year', 'periods']).execute();
  const own = campusId ? await findRows(db, 'holiday', { campusId }, ['day', 'kind', 'name']) : [];
  return new Calendar(
    new Map(notices.map((row) => [Number(row.year), JSON.parse(row.periods) as HolidayPeriod[]])),
    own.map(({ day, kind, name }) => ({ day, kind, name, isOwn: true })),
  );
}
