import { expect, test } from 'vitest';
import { usesLesson } from '@shared/desk';

test.each([
  // mark, as a guest → per lesson, per lesson where absence is free, per course
  ['present', false, [true, true, true]],
  ['late', false, [true, true, true]],
  ['leave', false, [false, false, true]],
  ['absent', false, [true, false, true]],
  ['makeUp', true, [true, true, false]],
  ['absent', true, [false, false, false]],
] as const)('%s (guest: %s) uses a lesson: %j', (mark, isGuest, expected) => {
  const uses = (chargeMode: number, absenceUsesLesson: boolean) =>
    usesLesson(mark, { isGuest, chargeMode, absenceUsesLesson });
  expect([uses(0, true), uses(0, false), uses(1, false)]).toEqual(expected);
});
