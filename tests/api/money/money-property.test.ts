// Whatever staff do, in whatever order, the money adds up.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, toFen, type Endpoint } from '@shared/platform';
import type { Charge } from '@shared/money';
import { contract } from '@shared/boot';
import { expectReconciled } from '../../support/scenes/finance';
import { startTill } from '../../support/scenes/money';
import { expectTalliesRight } from '../../support/scenes/tallies';

const { charges, classMoves, credit, enrolments, receipts, refunds, rollCalls } = contract;
const till = await startTill();
const { admin, db, campus1, campus2, goToDay, chargesOf } = till;

const LESSONS = 8;
const SEPTEMBER = { from: '2026-09-01', to: '2026-09-30' };
const pick = fc.nat(11);

const step = fc.record({
  kind: fc.constantFrom(
    ...([
      'enrol',
      'enrol',
      'attend',
      'attend',
      'attend',
      'correct',
      'correct',
      'transfer',
      'transfer',
    ] as const),
    ...(['pay', 'refund', 'refundCredit', 'void', 'voidReceipt', 'writeOff'] as const),
  ),
  which: pick,
  other: pick,
  share: fc.constantFrom(0, 0.37, 1, 1),
  lessons: fc.integer({ min: 1, max: 7 }),
  discount: fc.constantFrom(0, 0.01, 33.33),
  mark: fc.constantFrom('present', 'present', 'leave', 'absent'),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

const nth = <Item>(items: Item[], index: number) => items[index % items.length];
const part = (yuan: number, fraction: number) => Math.floor(toFen(yuan) * fraction) / 100;
const succeeded = new Set<string>();

async function play(steps: Step[]) {
  const classes = [
    await till.openClass({ lessonPrice: 150 }, { lessons: LESSONS }),
    await till.openClass({ lessonPrice: 150 }, { lessons: LESSONS, beginTime: '09:10' }),
    await till.openClass(
      { lessonPrice: 99.99, schoolId: campus2, teacherId: null },
      { lessons: LESSONS },
    ),
  ];
  const { id: studentId } = await till.addStudent();
  let day = 0;

  /** A refusal is fine, so long as it is one that the product meant. */
  async function attempt(kind: string, endpoint: Endpoint, input: object) {
    const { body } = await admin.send(endpoint, { reason: '试验', payMethod: 'cash', ...input });
    expect(body.message).not.toMatch(/服务器|[a-z]{4}/);
    if (body.success) succeeded.add(kind);
    return body.success;
  }

  /** All that the family would pay, and would get back if it left now. */
  async function prospects() {
    const own = await chargesOf(studentId);
    const back = [];
    for (const { id, residueLessonNumber, refundPolicy } of own) {
      if (residueLessonNumber === 0) continue;
      const preview = await admin.call(refunds.preview, { chargeId: id });
      const { actualAmount, deductAmount, cancelledArrearsAmount, warnings } = preview;
      const terms = [residueLessonNumber, refundPolicy, cancelledArrearsAmount, ...warnings];
      back.push([actualAmount, deductAmount, ...terms].join());
      if (deductAmount > 0) succeeded.add('deduction');
    }
    return {
      back: back.toSorted(),
      arrears: fen(...own.map(({ arrearsAmount }) => arrearsAmount)),
      owed: fen(...own.map(({ owedAmount }) => owedAmount)),
      credit: await admin.call(credit.balances, { studentId }),
    };
  }

  async function transfer(oldClassId: string, target: (typeof classes)[number]) {
    const place = { studentId, classId: target.id };
    const oldPrice = classes.find(({ id }) => id === oldClassId)!.lessonPrice;
    // A new charge first pays for lessons that were taken in its class with none.
    const { total: unpaid } = await admin.call(charges.unpaidLessons, place);
    const before = await prospects();
    const isMoved = await attempt('transfer', classMoves.change, { ...place, oldClassId });
    if (!isMoved || unpaid > 0) return;
    const after = await prospects();
    if (target.lessonPrice < oldPrice) expect(after.arrears).toBeLessThanOrEqual(before.arrears);
    if (target.lessonPrice !== oldPrice) return;
    expect(after).toEqual(before);
    if (before.back.length > 0) succeeded.add('samePrice');
  }

  async function callRoll(kind: string, id: string, mark: string) {
    const { version, entries } = await admin.call(rollCalls.get, { id });
    await attempt(kind, rollCalls.save, {
      id,
      version,
      marks: entries.map((entry) => ({ ...entry, mark })),
    });
  }

  for (const { kind, which, other, share, lessons, discount, mark } of steps) {
    const target = nth(classes, which)!;
    const own = await chargesOf(studentId);
    const charge = nth(own, other);
    const chargeId = charge?.id;
    if (kind === 'enrol' || !charge) {
      const refundPolicy = lessons % 3 ? 'takeBackDiscount' : 'proRata';
      await admin.call(contract.moneyRules.edit, { refundPolicy });
      const balances = await admin.call(credit.balances, { studentId });
      const price = (toFen(target.lessonPrice) * lessons - toFen(discount)) / 100;
      const creditAmount = Math.min(
        price,
        balances.find(({ schoolId }) => schoolId === target.schoolId)?.creditAmount ?? 0,
      );
      const order = {
        chargeMode: other % 2,
        lessonNumber: lessons,
        discountAmount: discount,
        discountReason: '试验',
        creditAmount,
      };
      const paid = { practicalAmount: part(price - creditAmount, share), payMethod: 'cash' };
      await attempt('enrol', enrolments.signUp, {
        studentId,
        classId: target.id,
        renew: true,
        charge: { ...order, ...paid },
      });
    } else if (kind === 'attend' && day < LESSONS) {
      goToDay(++day, 12);
      for (const { lesson } of classes) await callRoll(kind, lesson(day), mark);
    } else if (kind === 'correct' && day > 0) {
      await callRoll(
        kind,
        classes.find(({ id }) => id === charge.classId)!.lesson((which % day) + 1),
        mark,
      );
    } else if (kind === 'transfer') {
      await transfer(charge.classId, target);
    } else if (kind === 'pay') {
      await attempt(kind, charges.payArrears, {
        chargeId,
        practicalAmount: part(charge.arrearsAmount, share),
      });
    } else if (kind === 'refund') {
      await attempt(kind, refunds.add, {
        chargeId,
        deductAmount: discount,
        quitsClass: share === 1,
      });
    } else if (kind === 'refundCredit') {
      await attempt(kind, refunds.add, { studentId, schoolId: target.schoolId });
    } else if (kind === 'voidReceipt') {
      const issued = await admin.call(receipts.ofCharge, { chargeId: charge.id });
      await attempt(kind, receipts.void, { id: issued.at(-1)?.id });
    } else if (kind === 'void' || kind === 'writeOff') {
      await attempt(kind, charges[kind], { chargeId });
    }
    for (const one of await chargesOf(studentId)) expectBalanced(one);
  }
  return studentId;
}

const fen = (...yuan: number[]) => sum(yuan.map(toFen));

function expectBalanced(charge: Charge) {
  const remaining = Math.max(0, charge.residueAmount);
  const {
    practicalAmount,
    owedAmount,
    writtenOffAmount,
    courseRemoveAmount,
    deductAmount,
    refundedAmount,
    carriedOutAmount,
  } = charge;
  const terms = [
    practicalAmount,
    owedAmount,
    writtenOffAmount,
    courseRemoveAmount,
    deductAmount,
    refundedAmount,
    carriedOutAmount,
  ];
  expect(fen(practicalAmount, owedAmount, writtenOffAmount)).toBe(
    fen(courseRemoveAmount, deductAmount, refundedAmount, carriedOutAmount, remaining),
  );
  expect(
    Math.min(...terms, charge.arrearsAmount, charge.residueLessonNumber),
  ).toBeGreaterThanOrEqual(0);
}

test('random enrolments, payments, lessons, corrections, transfers, refunds and voids keep the books', async () => {
  const held = new Map([campus1, campus2].map((id) => [id, 0]));
  const hold = (campusId: string, amount: number) =>
    held.set(campusId, held.get(campusId)! + amount);

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 25, maxLength: 35 }),
    async (steps) => {
      const studentId = await play(steps);
      for (const charge of await chargesOf(studentId))
        hold(charge.schoolId, fen(Math.max(0, charge.residueAmount), -charge.owedAmount));
      for (const { schoolId, creditAmount } of await admin.call(credit.balances, { studentId }))
        hold(schoolId, fen(creditAmount));
    },
  );
  await fc.assert(property, { seed: 20_261_225, numRuns: 14, endOnFailure: true });
  expect(succeeded.size).toBe(12);

  for (const [schoolId, balance] of held) {
    const { sums } = await admin.call(contract.reports.finance, { ...SEPTEMBER, schoolId });
    expect(toFen(sums!.closingAmount)).toBe(balance);
  }
  await expectReconciled(admin, SEPTEMBER);
  await expectTalliesRight(db);

  const timesPaid = await db
    .selectFrom('lessonUse')
    .select((eb) => eb.fn.sum<number>('lessons').as('times'))
    .groupBy(['studentId', 'classId', 'number'])
    .execute();
  expect(new Set(timesPaid.map(({ times }) => times))).toEqual(new Set([0, 1]));
}, 120_000);
