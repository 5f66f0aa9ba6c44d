// A pack or a card may be brought in with a pause, whose days its last day already includes.
import { daysBetween, type Period } from '@shared/platform';
import { Refusal } from '@server/platform';
import type { BalanceRow } from './balance-row';
import type { Terms } from './terms';

/** Undefined if the row has none, or it is over. */
export function pauseOf(row: BalanceRow, terms: Terms, today: string): Period | undefined {
  const { pausedFrom, pausedTo: to } = row;
  if (pausedFrom && !to) throw Refusal.at('pausedTo', '请填写暂停到哪一天');
  if (!to || to < today || terms.lessonNumber === 0) return undefined;
  const { startDate, endDate } = terms;
  if (!startDate || !endDate)
    throw Refusal.at('pausedTo', '只有填了有效期的课时包和时段卡才能暂停');
  if (to >= endDate) throw Refusal.at('pausedTo', '须早于有效期的最后一天');
  if (pausedFrom && to < pausedFrom) throw Refusal.at('pausedTo', '早于暂停的第一天');
  const from = [pausedFrom ?? today, startDate].toSorted()[1] ?? today;
  return from <= to ? { from, to } : undefined;
}

/** Booking the pause gives its days back. */
export function lessPause(terms: Terms, { from, to }: Period): Terms {
  const days = daysBetween(from, to) + 1;
  return terms.kind === 'timeCard'
    ? { ...terms, lessonNumber: terms.lessonNumber - days }
    : { ...terms, validDays: (terms.validDays ?? days) - days };
}
