// What the trade's regulations allow. Provinces differ, so the figures are settings.
import { DAY_MS, formatFen, startOfDay, type Fen } from '@shared/platform';
import { endTimeOf, spanOf, type LessonTime } from '@shared/teaching';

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

/** The limits that one purchase of lessons in a class passes. */
export function excessesOf(
  { lessonNumber, tuition }: { lessonNumber: number; tuition: Fen },
  term: Term,
  { maxMonths, maxPeriods, maxAmount }: PaymentLimits,
): string[] {
  const { goCourseBeginTime: begin, goCourseEndTime: end } = term;
  const termDays = (startOfDay(term.startClassEndTime) - startOfDay(term.startClassTime)) / DAY_MS;
  const days = Math.round((termDays * lessonNumber) / term.lessonCount);
  const minutes = begin && end ? minutesOf(end) - minutesOf(begin) : PERIOD_MINUTES;
  const periods = Math.ceil((minutes * lessonNumber) / PERIOD_MINUTES);
  return [
    days > maxMonths * LONGEST_MONTH_DAYS &&
      `这些课约需 ${days} 天上完，一次收费不应超过 ${maxMonths} 个月`,
    periods > maxPeriods && `合 ${periods} 课时，一次收费不应超过 ${maxPeriods} 课时`,
    tuition > maxAmount && `一次收取学费不应超过 ${formatFen(maxAmount)} 元`,
  ].filter((excess) => excess !== false);
}

export function endsAfter(lesson: LessonTime, latest: string): boolean {
  const isNextDay = spanOf(lesson).endMs >= startOfDay(lesson.startDate) + DAY_MS;
  return isNextDay || endTimeOf(lesson) > latest;
}
