// The worked examples of docs/rules/money/money.md and docs/rules/money/refunds.md.
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startTill, usualOrder } from '../../support/scenes/money';

const { charges, classMoves, discounts, refunds } = contract;
const till = await startTill();
const { admin, desk1, finance, buy, creditOf, chargesOf, statementOf, addClass, dayOf, goToDay } =
  till;

const tenPercent = await admin.call(discounts.add, { name: '九折', percentOff: 10 });
const referral = await admin.call(discounts.add, { name: '老带新', amountOff: 100 });
const gift = await admin.call(discounts.add, { name: '买十送二', giftLessons: 2, minLessons: 10 });

test('1: 12 × 150, less 10%, less 100, paid in full, with 5 used', async () => {
  const { charge } = await buy(
    { discountIds: [referral.id, tenPercent.id], practicalAmount: 1520 },
    5,
  );
  expect(await charge()).toMatchObject({
    receivableAmount: 1800,
    discountAmount: 280,
    discountReason: '九折、老带新',
    arrearsAmount: 0,
    courseRemoveAmount: 633.33,
    residueAmount: 886.67,
  });
});

test('2: one of the five was leave', async () => {
  const { art, studentId, charge } = await buy(usualOrder, 4);
  await art.call(5, { [studentId]: 'leave' });
  expect(await charge()).toMatchObject({
    pastLessonNumber: 4,
    courseRemoveAmount: 506.66,
    residueAmount: 1013.34,
  });
});

test('3: per course, leave uses a lesson', async () => {
  const order = { chargeMode: 1, discountAmount: 200, practicalAmount: 2200 };
  const { art, studentId, charge } = await buy(order, 4, { lessonPrice: 200 });
  await art.call(5, { [studentId]: 'leave' });
  expect(await charge()).toMatchObject({
    pastLessonNumber: 5,
    courseRemoveAmount: 916.66,
    residueAmount: 1283.34,
  });
});

test('4: buy 10, get 2, with 4 used', async () => {
  const { charge } = await buy({ discountIds: [gift.id], practicalAmount: 1500 }, 4);
  expect(await charge()).toMatchObject({
    lessonNumber: 12,
    discountAmount: 300,
    courseRemoveAmount: 500,
    residueAmount: 1000,
  });
});

test('5: with only 500 paid, leaving refunds nothing and leaves 133.33 owed', async () => {
  const { charge, refund } = await buy({ ...usualOrder, practicalAmount: 500 }, 5);
  expect(await charge()).toMatchObject({ arrearsAmount: 1020, residueAmount: -133.33 });
  expect(await refund()).toMatchObject({
    actualAmount: 0,
    residueAmount: -133.33,
    payMethod: null,
  });
  expect(await charge()).toMatchObject({
    residueAmount: 0,
    owedAmount: 133.33,
    arrearsAmount: 133.33,
  });
});

test('6: refunded before the start', async () => {
  expect(await (await buy(usualOrder)).refund()).toMatchObject({ actualAmount: 1520 });
});

test('7: refunded pro rata, with the two rows naming each other', async () => {
  const { studentId, chargeId, charge, refund } = await buy(usualOrder, 5);
  const figures = {
    pastNumber: 5,
    residueLessonNumber: 7,
    coursePastAmount: 633.33,
    residueAmount: 886.67,
    deductAmount: 0,
    actualAmount: 886.67,
  };
  expect(await desk1.call(refunds.preview, { chargeId })).toMatchObject(figures);
  await refund();
  const { serialNumber, returnSerialNumber, ...closed } = await charge();
  expect(closed).toMatchObject({ status: 'refunded', residueAmount: 0, residueLessonNumber: 0 });
  expect(returnSerialNumber).toMatch(/^TF\d{3}-260909-\d{4}$/);
  expect((await desk1.call(refunds.list, { studentId })).records).toMatchObject([
    {
      ...figures,
      serialNumber,
      returnSerialNumber,
      studentCourseName: '创意美术',
      payMethod: 'cash',
    },
  ]);
});

test('8: the discount is taken back, but only if the family is the cause and the charge said so', async () => {
  const earlier = await buy(usualOrder, 5);
  await till.withRules({ refundPolicy: 'takeBackDiscount' }, async () => {
    expect(await earlier.refund()).toMatchObject({ deductAmount: 0 });
    const five = await buy(usualOrder, 5);
    expect(
      await desk1.call(refunds.preview, { chargeId: five.chargeId, cause: 'centre' }),
    ).toMatchObject({ actualAmount: 886.67 });
    expect(await five.refund()).toMatchObject({ deductAmount: 116.67, actualAmount: 770 });
    const eleven = await buy(usualOrder, 11);
    expect(await eleven.refund()).toMatchObject({ deductAmount: 126.67, actualAmount: 0 });
  });
});

async function moveAfterFive(lessonPrice: number, charge?: { practicalAmount: number }) {
  const { art, studentId } = await buy(usualOrder, 5);
  const { id: classId } = await addClass({ lessonPrice });
  const moved = await desk1.call(classMoves.change, {
    studentId,
    oldClassId: art.id,
    classId,
    charge: charge && { ...charge, chargeMode: 0, lessonNumber: 7, payMethod: 'wechat' },
  });
  const cash = (await statementOf(studentId))
    .filter(({ payMethod }) => payMethod)
    .map(({ amount }) => amount);
  return { ...moved, studentId, cash, charges: await chargesOf(studentId) };
}

test('9: moved to a class of the same price', async () => {
  expect(await moveAfterFive(150)).toMatchObject({
    cash: [1520],
    receiptId: null,
    creditAmount: 0,
    charges: [
      { status: 'transferred', pastLessonNumber: 5, carriedOutAmount: 886.67, residueAmount: 0 },
      { origin: 'transfer', lessonNumber: 7, practicalAmount: 886.67, arrearsAmount: 0 },
    ],
  });
});

test('10: moved to a dearer class, and to a cheaper one', async () => {
  expect((await moveAfterFive(180)).charges[1]).toMatchObject({ arrearsAmount: 373.33 });
  expect(await moveAfterFive(180, { practicalAmount: 373.33 })).toMatchObject({
    cash: [1520, 373.33],
    charges: [{}, { practicalAmount: 1260, arrearsAmount: 0 }],
  });

  const { studentId, ...cheaper } = await moveAfterFive(110);
  expect(cheaper).toMatchObject({
    cash: [1520],
    creditAmount: 116.67,
    charges: [{}, { practicalAmount: 770 }],
  });
  const payOut = { studentId, schoolId: till.campus1, reason: '转班差价' };
  expect(await desk1.call(refunds.add, payOut)).toMatchObject({
    actualAmount: 116.67,
    payMethod: 'cash',
  });
  expect(await creditOf(studentId)).toEqual([]);
});

test.each([
  [0, 2000],
  [1, 1333.34],
])('11: 2,000 for 3 lessons, with %i used, refunds %d', async (used, actualAmount) => {
  const order = { lessonNumber: 3, discountAmount: 100, practicalAmount: 2000 };
  expect(await (await buy(order, used, { lessonPrice: 700 })).refund()).toMatchObject({
    actualAmount,
  });
});

test('12: a receipt typed wrongly is voided on its own day; once that is closed, it is reversed', async () => {
  const [first, second] = [await buy(usualOrder), await buy(usualOrder)];
  const reason = '金额录错';
  await desk1.call(charges.void, { chargeId: first.chargeId, reason });
  expect(await first.charge()).toMatchObject({
    status: 'voided',
    practicalAmount: 0,
    arrearsAmount: 0,
  });

  await till.closeDay(dayOf(1));
  expect(
    (await desk1.refusal(charges.void, { chargeId: second.chargeId, reason })).message,
  ).toContain('已经日结');
  goToDay(1, 8);
  await finance.call(charges.void, { chargeId: second.chargeId, reason });
  expect([
    (await statementOf(first.studentId))[1],
    (await statementOf(second.studentId))[1],
  ]).toMatchObject([
    { amount: -1520, businessDay: dayOf(1), note: '作废：金额录错' },
    { amount: -1520, businessDay: dayOf(2), note: '冲正：金额录错' },
  ]);
});

test('13: a lesson beyond those bought is unpaid, and the next charge covers it first', async () => {
  const { art, studentId } = await buy({ lessonNumber: 1, practicalAmount: 150 }, 2);
  const unpaid = async () => (await desk1.call(charges.unpaidLessons, { studentId })).records;
  expect(await unpaid()).toMatchObject([{ number: 2 }]);
  await art.pay(studentId, { lessonNumber: 4, practicalAmount: 600 });
  expect([await unpaid(), await till.usedBy(studentId)]).toEqual([[], [1, 1]]);
});

test('14: a roll call corrected after a refund leaves the refund alone and gives credit, dated today', async () => {
  const { art, studentId, refund } = await buy(usualOrder, 5);
  const id = (await refund({ quitsClass: true })).id!;
  const frozen = await desk1.call(refunds.get, { id });
  goToDay(9);
  await art.call(3, { [studentId]: 'leave' });
  expect(await desk1.call(refunds.get, { id })).toEqual(frozen);
  expect(await creditOf(studentId)).toEqual([126.67]);
  expect((await statementOf(studentId)).at(-1)).toMatchObject({
    amount: 126.67,
    businessDay: dayOf(9),
  });
});
