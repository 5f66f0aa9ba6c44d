import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, toFen } from '@shared/platform';
import type { Mark } from '@shared/teaching';
import { contract } from '@shared/boot';
import { feesByStudent } from '@server/money';
import { startSchool } from '../../support/scenes/attendance';

const school = await startSchool();
const { db, admin, desk1, academic, openClass, goToDay, chargesOf, usedBy, ledgerOf } = school;
const { setPolicy } = contract.rollCalls;

const unpaidOf = async (studentId: string) =>
  (await desk1.call(contract.charges.unpaidLessons, { studentId })).records
    .map(({ number }) => number)
    .toSorted((a, b) => a - b);

const discounted = { discountAmount: 280, practicalAmount: 1520 };
const present = (times: number) => Array<Mark>(times).fill('present');

test.each([
  ['discounted, five used', 150, discounted, present(5), [5, 633.33, 886.67, 0]],
  ['one of five on leave', 150, discounted, [...present(4), 'leave'], [4, 506.66, 1013.34, 0]],
  [
    'per course, one of five on leave',
    200,
    { chargeMode: 1, discountAmount: 200, practicalAmount: 2200 },
    [...present(4), 'leave'],
    [5, 916.66, 1283.34, 0],
  ],
  [
    'buy ten, get two',
    150,
    { discountAmount: 300, practicalAmount: 1500 },
    ['present', 'late', 'absent', 'present'],
    [4, 500, 1000, 0],
  ],
  [
    'only 500 paid',
    150,
    { ...discounted, practicalAmount: 500 },
    present(5),
    [5, 633.33, -133.33, 1020],
  ],
  [
    '2,000 for three',
    700,
    { lessonNumber: 3, discountAmount: 100, practicalAmount: 2000 },
    present(1),
    [1, 666.66, 1333.34, 0],
  ],
])('%s', async (_name, lessonPrice, order, marks, expected) => {
  const { join, call } = await openClass({ lessonPrice });
  const student = await join(order);
  for (const [at, mark] of marks.entries()) await call(at + 1, { [student]: mark as Mark });
  const charge = (await chargesOf(student))[0]!;
  const { pastLessonNumber, courseRemoveAmount, residueAmount, arrearsAmount } = charge;
  expect([pastLessonNumber, courseRemoveAmount, residueAmount, arrearsAmount]).toEqual(expected);
});

test('a correction posts a reversal dated today, and the ledger cannot be rewritten', async () => {
  const { join, call } = await openClass();
  const student = await join(discounted);
  for (const number of [1, 2, 3, 4, 5]) await call(number);
  const before = await ledgerOf(student);
  goToDay(9);
  await call(2, { [student]: 'leave' });
  await call(3, { [student]: 'late' });

  expect(before.map(({ amount }) => amount)).toEqual([12666, 12667, 12667, 12666, 12667]);
  expect(await ledgerOf(student)).toMatchObject([
    ...before,
    { number: 2, lessons: -1, amount: -12667, businessDay: '2026-09-13', campusId: school.campus1 },
  ]);
  await expect(db.updateTable('lessonUse').set({ amount: 0 }).execute()).rejects.toThrow('append');
  await expect(db.deleteFrom('lessonUse').execute()).rejects.toThrow('append');
  for (const turn of [1, 2]) {
    const twice = db.insertInto('lessonUse').values({ ...before[0]!, id: 'again', turn });
    await expect(twice.execute()).rejects.toThrow(/unique|check/i);
  }
});

test('lessons with no charge or beyond it are unpaid, and the next charge covers them first', async () => {
  const { id, join, call, pay } = await openClass();
  const student = await join(null);
  for (const number of [1, 2, 3]) await call(number);
  expect(await unpaidOf(student)).toEqual([1, 2, 3]);

  await pay(student, { lessonNumber: 2 });
  expect(await unpaidOf(student)).toEqual([3]);
  expect((await feesByStudent(db, id))(student)).toMatchObject({
    residueLessonNumber: 0,
    unpaidLessonNumber: 1,
  });
  await call(1, { [student]: 'leave' });
  expect([await usedBy(student), await unpaidOf(student)]).toEqual([[2], []]);
});

test('the oldest charge is used first, and a later one does not change what earlier leave cost', async () => {
  const { join, call, pay } = await openClass();
  const student = await join({ lessonNumber: 2 });
  await call(1, { [student]: 'leave' });
  await pay(student, { chargeMode: 1 });
  for (const number of [2, 3]) await call(number);
  expect(await usedBy(student)).toEqual([2, 0]);
  await call(4, { [student]: 'leave' });
  expect(await usedBy(student)).toEqual([2, 1]);
});

test('head office decides whether absence uses a lesson, for roll calls from then on', async () => {
  const { join, call } = await openClass();
  const [early, corrected, later] = [await join(), await join(), await join({ chargeMode: 1 })];
  await call(1, { [early]: 'absent' });
  expect((await academic.refusal(setPolicy, { absenceUsesLesson: false })).code).toBe(510);
  await admin.call(setPolicy, { absenceUsesLesson: false });
  await call(1, { [corrected]: 'absent' });
  await call(2, { [early]: 'absent', [later]: 'absent' });
  await admin.call(setPolicy, { absenceUsesLesson: true });
  expect([await usedBy(early), await usedBy(corrected), await usedBy(later)]).toEqual([
    [1],
    [2],
    [2],
  ]);
});

test('after any roll calls, corrections and charges, the ledger agrees with the marks', async () => {
  const who = fc.nat(1);
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        who,
        number: fc.integer({ min: 1, max: 6 }),
        mark: fc.constantFrom<Mark>('present', 'late', 'absent', 'leave'),
      }),
    },
    fc.record({ who, lessonNumber: fc.integer({ min: 1, max: 3 }), discountAmount: fc.nat(149) }),
  );
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 8, maxLength: 16 }),
    async (steps) => {
      const { join, call, pay } = await openClass();
      const students = [await join(null), await join(null)];
      const rolls = new Map<number, Record<string, Mark>>();
      for (const { who: at, ...move } of steps) {
        if ('mark' in move) {
          await call(move.number, { [students[at]!]: move.mark });
          rolls.set(move.number, { ...rolls.get(move.number), [students[at]!]: move.mark });
        } else await pay(students[at]!, move);
      }

      for (const student of students) {
        const due = [...rolls].filter(([, roll]) => roll[student] !== 'leave').map(([n]) => n);
        const [charges, ledger] = [await chargesOf(student), await ledgerOf(student)];
        const unpaid = await unpaidOf(student);
        const bought = sum(charges.map(({ lessonNumber }) => lessonNumber));
        expect(unpaid).toHaveLength(Math.max(0, due.length - bought));
        for (const number of rolls.keys()) {
          const paid = sum(ledger.filter((row) => row.number === number).map((row) => row.lessons));
          expect(paid).toBe(Number(due.includes(number) && !unpaid.includes(number)));
        }
        for (const { id, courseRemoveAmount, residueLessonNumber } of charges) {
          const posted = ledger
            .filter(({ chargeId }) => chargeId === id)
            .map(({ amount }) => amount);
          expect(sum(posted)).toBe(toFen(courseRemoveAmount));
          expect(residueLessonNumber).toBeGreaterThanOrEqual(0);
        }
      }
    },
  );
  await fc.assert(property, { seed: 20_260_905, numRuns: 12 });
});
