// The worked examples of orders, packs and cards in docs/rules/money/selling.md.
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { expectReconciled } from '../../support/scenes/finance';
import { cash, startShop } from '../../support/scenes/shop';
import { expectTalliesRight } from '../../support/scenes/tallies';

const { charges, classMoves, credit, entitlements, receipts, refunds, reports } = contract;
const shop = await startShop();
const { admin, desk1, openClass, addStudent, addPack, order, sell, place, chargesOf, goToDate } =
  shop;

async function usedPack() {
  const art = await openClass({ unitsPerLesson: 2 });
  const go = await openClass({ courseId: shop.go.id, unitsPerLesson: 1.5 }, { beginTime: '09:10' });
  const pack = await sell(await addPack());
  for (const target of [art, go]) await place(target, pack.studentId);
  for (const number of [1, 2, 3, 4, 5]) await art.call(number);
  for (const number of [1, 2, 3, 4, 5])
    await go.call(number, number > 3 ? { [pack.studentId]: 'leave' } : {});
  return pack;
}

test('15: a pack pays for lessons of two courses', async () => {
  expect(await (await usedPack()).charge()).toMatchObject({
    kind: 'pack',
    classId: null,
    lessonNumber: 52,
    pastLessonNumber: 14.5,
    courseRemoveAmount: 1338.46,
    residueLessonNumber: 37.5,
    residueAmount: 3461.54,
  });
});

test('16: part of it is given back, and nothing used is repriced', async () => {
  const pack = await usedPack();
  const part = pack.of({ lessonNumber: 10 });
  expect(await desk1.call(refunds.preview, part)).toMatchObject({
    actualAmount: 923.08,
    keptAmount: 2538.46,
  });
  await desk1.call(refunds.add, part);
  expect(await pack.charge()).toMatchObject({
    status: 'open',
    courseRemoveAmount: 1338.46,
    residueLessonNumber: 27.5,
    residueAmount: 2538.46,
    arrearsAmount: 0,
  });
});

test('17: one order of a class, a pack and a book, with a discount and part paid', async () => {
  const art = await openClass();
  const [pack, book] = [await addPack({ price: 2000 }), await shop.addProduct({})];
  const { id: studentId } = await addStudent();
  const lines = [
    { clazzId: art.id, lessonNumber: 12 },
    { productId: pack.id },
    { productId: book.id },
  ];
  const terms = { discountAmount: 100, discountReason: '连报', payments: cash(2000) };
  const sold = await order(studentId, lines, terms);
  expect(sold).toMatchObject({
    arrearsAmount: 1760,
    charges: [
      { discountAmount: 47.37, practicalAmount: 1752.63, arrearsAmount: 0, goodsAmount: 60 },
      { discountAmount: 52.63, practicalAmount: 187.37, arrearsAmount: 1760 },
    ],
  });
  expect(await desk1.call(receipts.ofCharge, { chargeId: sold.charges[1]!.id })).toMatchObject([
    { id: sold.receiptId },
  ]);
  expect(await desk1.call(receipts.get, { id: sold.receiptId! })).toMatchObject({
    lines: [{ receivableAmount: 1800 }, { receivableAmount: 2000 }],
    goods: [{ amount: 60 }],
    discountAmount: 100,
    dueAmount: 3760,
    paidAmount: 2000,
  });
});

test('19: a deposit is no arrears, and pays for a later order', async () => {
  const art = await openClass();
  const { id: studentId } = await addStudent();
  await order(studentId, [{ topUp: 'deposit', name: '秋季美术', unitPrice: 500 }], {
    payments: cash(500),
  });
  expect(await chargesOf(studentId)).toEqual([]);
  expect(await desk1.call(credit.balances, { studentId })).toMatchObject([
    { creditAmount: 500, deposits: ['秋季美术 500.00 元'] },
  ]);
  const sold = await order(studentId, [{ clazzId: art.id, lessonNumber: 12 }], {
    creditAmount: 500,
  });
  expect(sold).toMatchObject({ creditAmount: 500, arrearsAmount: 1300, receiptId: null });
  expect(await desk1.call(credit.balances, { studentId })).toEqual([]);
});

test('20: two sisters share a pack, and each has her own history', async () => {
  const art = await openClass({ unitsPerLesson: 2 });
  const sisters = await shop.addSisters();
  const pack = await sell(await addPack({ isShared: true }), { studentId: sisters[0] });
  await place(art, ...sisters);
  await art.call(1);
  expect((await pack.charge()).pastLessonNumber).toBe(4);
  for (const studentId of sisters)
    expect((await desk1.call(entitlements.uses, { studentId })).records).toMatchObject([
      { studentId, lessonNumber: 2, number: 1 },
    ]);
});

test('21: an opening balance moves to a class of the same price for nothing', async () => {
  const [from, to] = [await openClass(), await openClass()];
  const { id: studentId, name } = await addStudent();
  const file = new File(
    [`学员姓名,班级,剩余课节,剩余金额\n${name},${from.className},7,886.67`],
    '余额.csv',
  );
  await shop.manager.call(contract.openingSheets.import, { file });
  await desk1.call(classMoves.change, { studentId, oldClassId: from.id, classId: to.id });
  expect((await chargesOf(studentId)).at(-1)).toMatchObject({
    residueLessonNumber: 7,
    residueAmount: 886.67,
    arrearsAmount: 0,
  });
});

test('22: what is left of a finished class is carried to the next term', async () => {
  const next = await openClass({ startClassEndTime: '2027-01-30' }, { lessons: 0 });
  const ended = await openClass({}, { lessons: 10 });
  const studentId = await ended.join({ discountAmount: 280, practicalAmount: 1520 });
  for (let number = 1; number <= 10; number++) await ended.call(number);
  goToDate('2026-12-05');
  const [{ id: chargeId } = { id: '' }] = await chargesOf(studentId);
  const sold = await order(studentId, [{ clazzId: next.id, lessonNumber: 12 }], {
    carries: [{ chargeId }],
  });
  expect(sold).toMatchObject({ creditAmount: 253.34, arrearsAmount: 1546.66 });
  expect(await desk1.call(charges.get, { id: chargeId })).toMatchObject({
    status: 'carried',
    carriedOutAmount: 253.34,
  });
});

test('23: a refund goes back by the methods that paid', async () => {
  const payments = [...cash(800), { amount: 960.54, payMethod: 'wechat' as const }];
  const pack = await sell(await addPack({ price: 1760.54 }), { payments });
  const terms = pack.of({ deductAmount: 443.31 });
  const split = [
    { payMethod: 'wechat', amount: 960.54 },
    { payMethod: 'cash', amount: 356.69 },
  ];
  expect(await desk1.call(refunds.preview, terms)).toMatchObject({
    actualAmount: 1317.23,
    payments: split,
  });
  const { id } = await desk1.call(refunds.add, terms);
  expect((await desk1.call(refunds.get, { id: id! })).payments).toEqual(split);
});

test('18: a card earns by the day, and not while it is suspended', async () => {
  goToDate('2027-02-20');
  const card = await sell(
    await shop.addCard({ validDays: null, startDate: '2027-03-01', endDate: '2027-05-31' }),
  );
  const earnedIn = async (from: string, to: string) =>
    (await admin.call(reports.finance, { from, to })).sums!.usedAmount;
  expect(await card.charge()).toMatchObject({ lessonNumber: 92, courseRemoveAmount: 0 });

  goToDate('2027-03-31');
  expect((await card.charge()).courseRemoveAmount).toBe(303.26);
  expect((await desk1.call(refunds.preview, card.of())).actualAmount).toBe(596.74);
  const paused = await desk1.call(
    entitlements.pause,
    card.of({ firstDay: '2027-04-11', lastDay: '2027-04-20' }) as never,
  );
  expect(paused.endDate).toBe('2027-06-10');

  // Nobody calls in between, and each month still gets its own days.
  goToDate('2027-07-01');
  expect(await earnedIn('2027-03-01', '2027-03-31')).toBe(303.26);
  expect(await earnedIn('2027-04-11', '2027-04-20')).toBe(0);
  expect(await earnedIn('2027-06-10', '2027-06-30')).toBe(9.79);
  expect(await card.charge()).toMatchObject({ courseRemoveAmount: 900, residueAmount: 0 });
  await expectReconciled(admin, { from: '2027-02-01', to: '2027-06-30' });
  await expectTalliesRight(shop.db);
});
