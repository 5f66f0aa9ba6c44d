import { addDays } from '@shared/platform';

/** A class's rule: every `unlockEveryDays` days from its first, `unlockLessons` more lessons open. */
export interface UnlockRule {
  startDate: string;
  unlockEveryDays: number | null;
  unlockLessons: number | null;
}

/** Null where the class has no rule. A course's first lesson has the `index` 0. */
export function unlockDayOf(rule: UnlockRule, index: number): string | null {
  const { startDate, unlockEveryDays, unlockLessons } = rule;
  if (!unlockEveryDays || !unlockLessons) return null;
  return addDays(startDate, Math.floor(index / unlockLessons) * unlockEveryDays);
}

/** The day on which a lesson will open, or null if it is open. Of several classes the earliest counts. */
export function lockedUntil(
  rules: readonly UnlockRule[],
  index: number,
  today: string,
): string | null {
  const [earliest = today] = rules.map((rule) => unlockDayOf(rule, index) ?? today).toSorted();
  return earliest > today ? earliest : null;
}
