// Where a child is, and which lesson they have come for. A desk asks here too while its server is away.
import { isMissed, minutesBetween, type Mark } from '@shared/teaching';
import type { Presence } from './check-in';

/** A lesson further off than this is not what a child has just come for. */
const EARLIEST_MINUTES = 90;
const CHANGEOVER_MINUTES = 15;

interface Known {
  /** Null until the child is marked or asks for leave. */
  mark: Mark | null;
  arriveTime: string | null;
  departTime: string | null;
}

export function presenceOf(
  { day, beginTime }: Record<'day' | 'beginTime', string>,
  { mark, arriveTime, departTime }: Known,
  now: string,
): Presence {
  if (arriveTime || (mark && !isMissed(mark))) return departTime ? 'gone' : 'here';
  if (mark === 'leave') return 'leave';
  return mark || now >= `${day} ${beginTime}` ? 'missing' : 'expected';
}

type Timed = Record<'id' | 'beginTime' | 'endTime', string> & Pick<Known, 'arriveTime'>;

/** One that they are in already stays at hand, so a second scan is only a repeat, until the next is about to begin. */
export function lessonAtHand(lessons: readonly Timed[], now: string): string | null {
  const clock = now.slice(11, 16);
  const [first, next] = lessons.filter(({ endTime }) => clock < endTime);
  const isWithin = (minutes: number, lesson: typeof first): boolean =>
    lesson !== undefined && minutesBetween(clock, lesson.beginTime) <= minutes;
  if (first?.arriveTime && isWithin(CHANGEOVER_MINUTES, next)) return next?.id ?? null;
  return isWithin(EARLIEST_MINUTES, first) ? (first?.id ?? null) : null;
}

/** The typed list of those who may collect, besides the guardians. */
export const collectorsIn = (typed: string | null): string[] =>
  typed?.split(/\s*[、,，;；]\s*/).filter(Boolean) ?? [];
