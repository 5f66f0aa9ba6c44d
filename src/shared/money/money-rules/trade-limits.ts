// What the trade's regulations allow. Provinces differ, so the figures are settings.
import { DAY_MS, daysBetween, formatFen, startOfDay, sum, type Fen } from '@shared/platform';
import { endTimeOf, ONE_UNIT, spanOf, type LessonTime } from '@shared/teaching';
import { Product } from '../catalogue/products';

export interface PaymentLimits {
  maxMonths: number;
  maxPeriods: number;
  maxAmount: Fen;
}

interface Term {
  lessonCount: number;
  startClassTime: string;
  startClassEndTime: string;
  goCourseBeginTime: string | null;
  goCourseEndTime: string | null;
}

/** One 课时. */
export const PERIOD_MINUTES = 45;
const LONGEST_MONTH_DAYS = 31;

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** How long what is bought lasts, and how many 课时 it comes to. */
export type Extent = Record<'days' | 'periods', number>;

export const TIMELESS: Extent = { days: 0, periods: 0 };

/** A pack is limited by its 课时, here with its gifts and in hundredths, and a card by its days. */
export function extentOfProduct(
  product: Pick<Product, 'kind' | 'validDays' | 'startDate' | 'endDate'> & { units: number },
  quantity: number,
): Extent {
  const { kind, units, validDays, startDate, endDate } = product;
  if (kind !== 'timeCard') return { days: 0, periods: Math.ceil((units * quantity) / ONE_UNIT) };
  const days = startDate && endDate ? daysBetween(startDate, endDate) + 1 : (validDays ?? 0);
  return { days: days * quantity, periods: 0 };
}

export function extentOf(lessonNumber: number, term: Term): Extent {
  const { goCourseBeginTime: begin, goCourseEndTime: end } = term;
  const termDays = daysBetween(term.startClassTime, term.startClassEndTime);
  const minutes = begin && end ? minutesOf(end) - minutesOf(begin) : PERIOD_MINUTES;
  return {
    days: Math.round((termDays * lessonNumber) / term.lessonCount),
    periods: Math.ceil((minutes * lessonNumber) / PERIOD_MINUTES),
  };
}

/** The limits that an order passes. Time is judged line by line, and money child by child. */
export function excessesOf(
  lines: readonly (Extent & { studentId?: string; amount: Fen })[],
  { maxMonths, maxPeriods, maxAmount }: PaymentLimits,
): string[] {
  const days = Math.max(0, ...lines.map((line) => line.days));
  const periods = Math.max(0, ...lines.map((line) => line.periods));
  const amountOf = (id?: string): Fen =>
    sum(lines.map(({ studentId, amount }) => (studentId === id ? amount : 0)));
  return [
    days > maxMonths * LONGEST_MONTH_DAYS &&
      `这些课约需 ${days} 天上完，一次收费不应超过 ${maxMonths} 个月`,
    periods > maxPeriods && `合 ${periods} 课时，一次收费不应超过 ${maxPeriods} 课时`,
    lines.some(({ studentId }) => amountOf(studentId) > maxAmount) &&
      `一次收取学费不应超过 ${formatFen(maxAmount)} 元`,
  ].filter((excess) => excess !== false);
}

export function endsAfter(lesson: LessonTime, latest: string): boolean {
  const isNextDay = spanOf(lesson).endMs >= startOfDay(lesson.startDate) + DAY_MS;
  return isNextDay || endTimeOf(lesson) > latest;
}
