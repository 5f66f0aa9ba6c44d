import { overlap } from '@shared/teaching';
import type { LeaveLesson } from './contract';

/**
 * A stand-in for each lesson that lacks one: the user's pick while that teacher is still free, or
 * else the best who is not wanted for another of them at that hour.
 */
export function proposeStandIns(
  lessons: readonly LeaveLesson[],
  picked: Readonly<Record<string, string>>,
): Map<string, string> {
  const proposed = new Map<string, string>();
  for (const { id, standIns } of lessons) {
    const pick = standIns.find(({ value }) => value === picked[id]);
    if (pick) proposed.set(id, pick.value);
  }
  for (const lesson of lessons.filter(({ id, isOpen }) => isOpen && !proposed.has(id))) {
    const best = lesson.standIns.find(({ value }) =>
      lessons.every((other) => proposed.get(other.id) !== value || !overlap(other, lesson)),
    );
    if (best) proposed.set(lesson.id, best.value);
  }
  return proposed;
}
