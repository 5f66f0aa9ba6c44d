// A change of class, with the charge of docs/rules/money/refunds.md: 12 × 150 less 280.
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile, recordsIn } from '../../support/files/sheet-files';
import { startTill, usualOrder } from '../../support/scenes/money';

const { charges, chargeSheets, classes, classMoves, openingSheets, receipts, refunds } = contract;
const till = await startTill();
const { admin, desk1, desk2, finance, buy, addClass, chargesOf, creditOf, withRules } = till;
const TAKE_BACK = { refundPolicy: 'takeBackDiscount' };

/** The way to a new class at that price. */
async function routeOf(studentId: string, oldClassId: string, lessonPrice: number, fields = {}) {
  const { id: classId } = await addClass({ lessonPrice, ...fields });
  return { studentId, oldClassId, classId };
}

async function moveThrough(studentId: string, firstClassId: string, ...prices: number[]) {
  let classId = firstClassId;
  for (const price of prices) {
    const route = await routeOf(studentId, classId, price);
    await desk1.call(classMoves.change, route);
    classId = route.classId;
  }
  return (await chargesOf(studentId)).at(-1)!;
}

test('an opening balance moves to a class of the same price for nothing, with no discount to take back', async () => {
  const [from, student] = [await addClass(), await till.addStudent()];
  const file = csvFile('姓名,班级,剩余课节,剩余金额', `${student.name},${from.className},7,886.67`);
  await finance.call(openingSheets.import, { file });
  const route = await routeOf(student.id, from.id, 150);
  const { lessonNumber, discountAmount } = await desk1.call(classMoves.previewChange, route);
  const charge = {
    chargeMode: 0,
    lessonNumber,
    discountAmount,
    discountReason: '沿用',
    payments: [],
  };
  await desk1.call(classMoves.change, { ...route, charge });
  expect(await moveThrough(student.id, route.classId, 150)).toMatchObject({
    residueAmount: 886.67,
    arrearsAmount: 0,
    lessonPrice: 126.67,
    discountAmount: 0.02,
  });
});

test('a rise in the price of both classes leaves the agreed price alone', async () => {
  const { art, studentId } = await buy(usualOrder, 5);
  await admin.call(classes.edit, { id: art.id, lessonPrice: 160 });
  expect(await moveThrough(studentId, art.id, 160)).toMatchObject({ arrearsAmount: 0 });
});

test('a cheaper class never costs more, and the preview says what becomes of the discount', async () => {
  const { art, studentId } = await buy(usualOrder);
  const route = await routeOf(studentId, art.id, 140);
  expect(await desk1.call(classMoves.previewChange, route)).toMatchObject({
    agreedAmount: 1520,
    oldDiscountAmount: 280,
    discountAmount: 160,
  });
  await desk1.call(classMoves.change, route);
  expect((await chargesOf(studentId))[1]).toMatchObject({ residueAmount: 1520, arrearsAmount: 0 });
});

test.each([110, 140, 180])('moving back from a class at %i restores the price', async (price) => {
  const { art, studentId } = await buy(usualOrder, 5);
  const back = await moveThrough(studentId, art.id, price, 150);
  expect(back).toMatchObject({ receivableAmount: 1050, discountAmount: 163.33 });
  expect(await creditOf(studentId)).toEqual(back.arrearsAmount ? [back.arrearsAmount] : []);
});

test('the deduction, the policy, the method and the 7-day right follow the money to another campus', async () => {
  let bought!: Awaited<ReturnType<typeof buy>>;
  await withRules(TAKE_BACK, async () => {
    bought = await buy({ ...usualOrder, payMethod: 'alipay' }, 5);
  });
  const { art, studentId, chargeId } = bought;
  const { warnings, dueDate } = await desk1.call(refunds.preview, { chargeId });
  expect(warnings).toEqual([expect.stringContaining('首次购买')]);

  const { classId } = await moveThrough(studentId, art.id, 150);
  const route = await routeOf(studentId, classId, 150, { schoolId: till.campus2 });
  const moved = { chargeId: (await admin.call(classMoves.change, route)).chargeId };
  expect(await desk2.call(refunds.preview, moved)).toMatchObject({
    deductAmount: 116.67,
    actualAmount: 770,
    payMethod: 'alipay',
    warnings,
    dueDate,
  });
  await art.call(5, { [studentId]: 'leave' });
  expect(await desk2.call(refunds.preview, moved)).toMatchObject({ deductAmount: 93.34 });
});

test('a later policy does not reach a charge by way of a move', async () => {
  const { art, studentId } = await buy(usualOrder, 5);
  await withRules(TAKE_BACK, async () => {
    expect(await moveThrough(studentId, art.id, 150)).toMatchObject({ refundPolicy: 'proRata' });
  });
});

test('the preview says what is owed, and how much of it stays behind', async () => {
  const unused = await buy({ practicalAmount: 500 });
  expect(
    await desk1.call(classMoves.previewChange, await routeOf(unused.studentId, unused.art.id, 150)),
  ).toMatchObject({ carriedAmount: 500, arrearsAmount: 1300, stayingArrearsAmount: 0 });
  const { art, studentId } = await buy({ ...usualOrder, practicalAmount: 500 }, 5);
  expect(
    await desk1.call(classMoves.previewChange, await routeOf(studentId, art.id, 150)),
  ).toMatchObject({ carriedAmount: 0, arrearsAmount: 1020, stayingArrearsAmount: 133.33 });
});

test('two charges move as two, and a payment goes to the older first', async () => {
  const { art, studentId } = await buy(usualOrder, 5);
  await art.pay(studentId, { lessonNumber: 2, practicalAmount: 300 });
  const payments = [
    { amount: 400, payMethod: 'cash' },
    { amount: 20, payMethod: 'wechat' },
  ] as const;
  const { receiptIds } = await desk1.call(classMoves.change, {
    ...(await routeOf(studentId, art.id, 180)),
    charge: { chargeMode: 0, lessonNumber: 9, dueAmount: 1620, payments: [...payments] },
  });
  expect((await chargesOf(studentId)).slice(2)).toMatchObject([
    { lessonNumber: 7, carriedInAmount: 886.67, paidAmount: 373.33, arrearsAmount: 0 },
    { lessonNumber: 2, carriedInAmount: 300, paidAmount: 46.67, arrearsAmount: 13.33 },
  ]);
  expect((await desk1.call(receipts.get, { id: receiptIds[1]! })).payments).toEqual([
    { amount: 26.67, payMethod: 'cash' },
    payments[1],
  ]);
});

test('a move is refused if a roll call or a payment has outdated its preview', async () => {
  const { art, studentId, chargeId } = await buy({ practicalAmount: 500 });
  const route = await routeOf(studentId, art.id, 150);
  const shown = { ...route, residueLessonNumber: 12, carriedAmount: 500 };
  await desk1.call(charges.payArrears, { chargeId, practicalAmount: 100, payMethod: 'cash' });
  expect((await desk1.refusal(classMoves.change, shown)).message).toMatch(/600\.00.*500\.00/);
  await art.call(1);
  expect((await desk1.refusal(classMoves.change, shown)).message).toMatch(/11 节.*12 节/);
});

test('carried money is not received again, and takes no receipt number', async () => {
  const { art, studentId, charge } = await buy(usualOrder);
  const moved = await moveThrough(studentId, art.id, 150);
  expect(moved).toMatchObject({ paidAmount: 0, carriedInAmount: 1520 });
  expect(recordsIn(await desk1.call(chargeSheets.exportXls, { studentId }))).toMatchObject([
    { 流水号: expect.stringMatching(/^JZ/), 实收金额: '0.00', 转入金额: '1,520.00' },
    { 实收金额: '1,520.00', 转出金额: '1,520.00' },
  ]);
  await buy({ practicalAmount: 0 });
  const [before, after] = [await charge(), await (await buy(usualOrder)).charge()];
  expect(Number(after.serialNumber.slice(-4)) - Number(before.serialNumber.slice(-4))).toBe(1);
  expect((await desk1.call(charges.list, { keyword: moved.serialNumber })).total).toBe(1);
});

test('a clerk cannot turn a moved charge into credit by voiding it', async () => {
  const { art, studentId } = await buy(usualOrder, 5);
  const input = { chargeId: (await moveThrough(studentId, art.id, 150)).id, reason: '转错了' };
  expect((await desk1.refusal(charges.void, input)).message).toContain('转班转入');
  await finance.call(charges.void, input);
  expect(await creditOf(studentId)).toEqual([886.67]);
});
