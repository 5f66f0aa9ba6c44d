// What a form proposes and quotes, and what another desk may have done meanwhile.
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startTill, usualOrder } from '../../support/scenes/money';

const { charges, dayCloses, discounts, enrolments, receipts, refunds } = contract;
const till = await startTill();
const { admin, desk1, manager, finance, buy, dayOf, goToDay } = till;

test('the lessons proposed are those still to be bought', async () => {
  const { art, studentId } = await buy({ lessonNumber: 2, practicalAmount: 300 }, 0);
  const propose = () => desk1.call(charges.proposal, { studentId, classId: art.id });
  expect(await propose()).toMatchObject({ lessonNumber: 10, residueLessonNumber: 2 });
  for (const number of [1, 2, 3]) await art.call(number);
  goToDay(5);
  expect(await propose()).toMatchObject({
    lessonNumber: 10,
    unpaidLessonNumber: 1,
    comingLessonNumber: 9,
  });
  await art.pay(studentId, { lessonNumber: 6 });
  expect(await propose()).toMatchObject({ lessonNumber: 4 });
  await art.pay(studentId, { lessonNumber: 6 });
  expect(await propose()).toMatchObject({ lessonNumber: 0 });
});

test('a voided charge of 10 is proposed again as 10', async () => {
  const { art, studentId, chargeId } = await buy({ lessonNumber: 10, practicalAmount: 1500 });
  await desk1.call(charges.void, { chargeId, reason: '方式录错' });
  expect(await desk1.call(charges.proposal, { studentId, classId: art.id })).toMatchObject({
    lessonNumber: 10,
  });
});

test('a discount edited while the form was open is refused, with both totals', async () => {
  const { id } = await admin.call(discounts.add, { name: '开学季', amountOff: 200 });
  const [target, student] = [await till.addClass(), await till.addStudent()];
  const order = { chargeMode: 0, lessonNumber: 12, discountIds: [id], practicalAmount: 0 };
  const sale = (dueAmount: number) => ({
    studentId: student.id,
    classId: target.id,
    charge: { ...order, dueAmount },
  });
  await admin.call(discounts.edit, { id, amountOff: 50 });
  expect((await desk1.refusal(enrolments.signUp, sale(1600))).message).toMatch(
    /1,600\.00.*1,750\.00/,
  );
  expect((await desk1.call(enrolments.signUp, sale(1750))).charge?.arrearsAmount).toBe(1750);
});

test('arrears are neither paid nor written off at a figure that has changed', async () => {
  const { chargeId } = await buy({ practicalAmount: 100 }, 3);
  const part = { chargeId, dueAmount: 1700, practicalAmount: 200, payMethod: 'cash' } as const;
  await manager.call(charges.payArrears, part);
  expect((await desk1.refusal(charges.payArrears, part)).message).toMatch(/1,500\.00.*1,700\.00/);
  const writeOff = { chargeId, reason: '联系不上', owedAmount: 350 };
  expect((await finance.refusal(charges.writeOff, writeOff)).message).toMatch(/150\.00.*350\.00/);
});

test('an instalment finds its charge, and a clerk cannot void a colleague’s receipt', async () => {
  const { chargeId } = await buy({ practicalAmount: 500 });
  const paid = { chargeId, practicalAmount: 200, payMethod: 'cash' } as const;
  const id = (await manager.call(charges.payArrears, paid)).receiptId!;
  const [own, theirs] = await desk1.call(receipts.ofCharge, { chargeId });
  const found = await desk1.call(charges.list, { keyword: theirs!.serialNumber });
  expect(found.records).toMatchObject([{ id: chargeId }]);

  const why = `这是${theirs!.cashierName}开的收据`;
  expect([own!.whyReversal, theirs!.whyReversal]).toEqual([null, why]);
  const reason = '录错';
  expect((await desk1.refusal(receipts.void, { id, reason })).message).toContain(why);
  expect((await desk1.refusal(charges.void, { chargeId, reason })).message).toContain(why);
  await finance.call(receipts.void, { id, reason });
  await desk1.call(charges.void, { chargeId, reason });
});

test('after the day close, the form, the receipt and the slip all know the day', async () => {
  const { art, studentId, refund } = await buy(usualOrder);
  expect(await desk1.call(dayCloses.businessDay, {})).toMatchObject({ isTodayClosed: false });
  await till.closeDay(dayOf(1));
  const [businessDay, id] = [dayOf(2), (await refund()).id!];
  const { receiptId } = await art.pay(studentId, { practicalAmount: 100 });
  expect(await desk1.call(dayCloses.businessDay, {})).toEqual({
    day: businessDay,
    isTodayClosed: true,
  });
  expect(await desk1.call(receipts.get, { id: receiptId! })).toMatchObject({ businessDay });
  expect(await desk1.call(refunds.get, { id })).toMatchObject({ businessDay });
});
