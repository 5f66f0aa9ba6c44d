import { addDays, weekdayOf } from '../time';

export interface WeeklyPlan {
  startClassTime: string;
  startClassEndTime: string;
  /** Weekdays joined by commas. Without any, the class meets on the weekday it starts. */
  goCourseWeekTime?: string | null;
  lessonCount: number;
}

/** The dates of the lessons if every one is held as the weekly pattern says. */
export function plannedDates(plan: Omit<WeeklyPlan, 'startClassEndTime'>): string[] {
  const start = plan.startClassTime;
  const weekdays = plan.goCourseWeekTime?.split(',').map(Number) ?? [weekdayOf(start)];
  const dates: string[] = [];
  for (let day = 0; dates.length < plan.lessonCount; day++) {
    const date = addDays(start, day);
    if (weekdays.includes(weekdayOf(date))) dates.push(date);
  }
  return dates;
}

/** How many lessons lie before today, by the weekly pattern. */
export function lessonsHeld(plan: WeeklyPlan, today: string): number {
  if (today > plan.startClassEndTime) return plan.lessonCount;
  return plannedDates(plan).filter((date) => date < today).length;
}
