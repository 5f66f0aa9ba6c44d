// The country's days off and swaps, as far as this release can know them.
// The package's functions read dates in the computer's time zone, so only its data is used.
import published from 'chinese-days/dist/chinese-days.json' with { type: 'json' };
import { LunarDay, SolarTerm, type SolarDay } from 'tyme4ts';
import { addDays } from '@shared/platform';
import {
  daysOfPeriods,
  noticeYearOf,
  type HolidayPeriod,
  type NationalDay,
} from '@shared/teaching';

const period = (
  name: string,
  startDate: string,
  endDate = startDate,
  ...workingDays: string[]
): HolidayPeriod => ({ name, startDate, endDate, workingDays });

/** Each entry reads "National Day,国庆节,3". */
function daysOf(entries: Record<string, string>, kind: NationalDay['kind']): NationalDay[] {
  return Object.entries(entries).map(([day, entry]) => ({
    day,
    kind,
    name: entry.split(',')[1] ?? entry,
  }));
}

/** 国办发明电〔2026〕10号, which is newer than the package. */
const notice2027 = [
  period('元旦', '2027-01-01', '2027-01-03'),
  period('春节', '2027-02-05', '2027-02-13', '2027-01-31', '2027-02-14'),
  period('清明', '2027-04-03', '2027-04-05'),
  period('劳动节', '2027-05-01', '2027-05-05', '2027-05-08'),
  period('端午', '2027-06-09'),
  period('中秋', '2027-09-15'),
  period('国庆节', '2027-10-01', '2027-10-07', '2027-09-26', '2027-10-09'),
];

const publishedDays = [
  ...daysOf(published.holidays, 'holiday'),
  ...daysOf(published.workdays, 'makeUp'),
  ...daysOfPeriods(notice2027),
];

/** Undefined for a year whose notice this release does not have. */
export function builtInDaysOf(year: number): NationalDay[] | undefined {
  const days = publishedDays.filter(({ day }) => noticeYearOf(day) === year);
  return days.length > 0 ? days : undefined;
}

const dateOfSolar = (day: SolarDay): string =>
  [day.getYear(), day.getMonth(), day.getDay()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

/** The thirteen days of 全国年节及纪念日放假办法, as in force since 2025. */
export function statutoryDaysOf(year: number): NationalDay[] {
  const lunar = (month: number, day: number): string =>
    dateOfSolar(LunarDay.fromYmd(year, month, day).getSolarDay());
  const qingming = SolarTerm.fromName(year, '清明').getJulianDay().getSolarDay();
  return daysOfPeriods([
    period('元旦', `${year}-01-01`),
    period('春节', addDays(lunar(1, 1), -1), lunar(1, 3)),
    period('清明', dateOfSolar(qingming)),
    period('劳动节', `${year}-05-01`, `${year}-05-02`),
    period('端午', lunar(5, 5)),
    period('中秋', lunar(8, 15)),
    period('国庆节', `${year}-10-01`, `${year}-10-03`),
  ]);
}
