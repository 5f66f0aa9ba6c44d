import { LunarDay } from 'tyme4ts';
import { addDays } from '@shared/platform';
import type { TermSpan } from '@shared/curriculum';

function springFestivalOf(year: number): string {
  const day = LunarDay.fromYmd(year, 1, 1).getSolarDay();
  return addDays(`${year}-0${day.getMonth()}-01`, day.getDay() - 1);
}

/** Schools break up about three weeks before the Spring Festival, and are back after the Lantern Festival. */
const winterOf = (year: number): [string, string] => [
  addDays(springFestivalOf(year), -20),
  addDays(springFestivalOf(year), 14),
];

export function usualTermsOf(year: number): TermSpan[] {
  const [winter, nextWinter] = [winterOf(year), winterOf(year + 1)];
  return [
    { name: `${year} 寒假`, startDate: winter[0], endDate: winter[1] },
    { name: `${year} 春季`, startDate: addDays(winter[1], 1), endDate: `${year}-06-30` },
    { name: `${year} 暑假`, startDate: `${year}-07-01`, endDate: `${year}-08-31` },
    { name: `${year} 秋季`, startDate: `${year}-09-01`, endDate: addDays(nextWinter[0], -1) },
  ];
}
