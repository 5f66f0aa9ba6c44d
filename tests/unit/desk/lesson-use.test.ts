import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '@shared/platform';
import { planPostings, usedAmountOf } from '@shared/money';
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

test('postings fill the oldest charge first, and add up to each one’s used amount', () => {
  const terms = fc.record({
    lessonNumber: fc.integer({ min: 1, max: 9 }),
    receivableAmount: fc.nat(500_000),
  });
  const property = fc.property(fc.array(terms, { maxLength: 4 }), fc.nat(30), (bought, count) => {
    const owner = {
      studentId: 's',
      chargeMode: 0,
      status: 'open' as const,
      discountAmount: 0,
      pastLessonNumber: 0,
    };
    const charges = bought.map((charge, at) => ({ ...charge, ...owner, id: `${at}` }));
    const lessons = Array.from({ length: count }, () => ({ studentId: 's', paidBy: null }));
    const { postings, unpaid } = planPostings(charges, lessons);

    let left = count;
    for (const charge of charges) {
      const own = postings.filter(({ chargeId }) => chargeId === charge.id);
      expect(own).toHaveLength(Math.min(left, charge.lessonNumber));
      expect(sum(own.map(({ amount }) => amount))).toBe(usedAmountOf(charge, own.length));
      left -= own.length;
    }
    expect(unpaid).toHaveLength(left);
  });
  fc.assert(property, { seed: 20_260_905, numRuns: 300 });
});
