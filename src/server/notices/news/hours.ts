import { addDays, dateOf, hourOf, MINUTE_MS, timestampOf } from '@shared/platform';

const [MORNING, NIGHT] = [8, 21];

/** Time for staff to see a slip, and to finish a change that takes several steps. */
export const SETTLING_MS = 10 * MINUTE_MS;

export const isNight = (epochMs: number): boolean =>
  hourOf(epochMs) < MORNING || hourOf(epochMs) >= NIGHT;

/** That time, or the morning after it. */
export function byDay(epochMs: number): string {
  if (!isNight(epochMs)) return timestampOf(epochMs);
  return `${addDays(dateOf(epochMs), hourOf(epochMs) < MORNING ? 0 : 1)} 0${MORNING}:00:00`;
}
