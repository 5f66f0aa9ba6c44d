// What happens to a charge after it is booked, refunds apart.
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile } from '../../support/files/sheet-files';
import { startTill, usualOrder } from '../../support/scenes/money';
import { paidInFull } from '../../support/servers/world';

const { charges, classMoves, discounts, enrolments, openingSheets, receipts } = contract;
const till = await startTill();
const { admin, desk1, manager, finance, academic, buy, creditOf, chargesOf, addClass, addStudent } =
  till;

test('arrears are paid in instalments, each with a receipt that can be voided alone', async () => {
  const { chargeId, receiptId: first, charge } = await buy({ ...usualOrder, practicalAmount: 500 });
  const payments = [
    { amount: 300, payMethod: 'cash' },
    { amount: 200, payMethod: 'wechat' },
  ] as const;
  const id = (await desk1.call(charges.payArrears, { chargeId, payments: [...payments] }))
    .receiptId!;
  const receipt = await desk1.call(receipts.get, { id });
  expect(receipt).toMatchObject({ dueAmount: 1020, paidAmount: 500, arrearsAmount: 520, payments });
  expect(receipt.serialNumber).not.toBe(receipt.chargeSerialNumber);
  expect((await desk1.refusal(charges.payArrears, { chargeId, practicalAmount: 0 })).message).toBe(
    '补缴金额须大于 0',
  );

  expect((await desk1.refusal(receipts.void, { id: first, reason: '录错' })).message).toContain(
    '整笔收费',
  );
  await desk1.call(receipts.void, { id, reason: '录错' });
  expect((await desk1.refusal(receipts.void, { id, reason: '录错' })).message).toBe(
    '这张收据已经作废',
  );
  expect(await charge()).toMatchObject({ status: 'open', arrearsAmount: 1020 });
  expect(await desk1.call(receipts.ofCharge, { chargeId })).toMatchObject([
    { voidReason: null },
    { voidReason: '录错' },
  ]);
});

test('two desks paying off one debt at once collect it once', async () => {
  const { chargeId, charge } = await buy({ ...usualOrder, practicalAmount: 500 });
  const input = { chargeId, practicalAmount: 1020, payMethod: 'cash' };
  await Promise.all([desk1, manager, desk1].map((clerk) => clerk.send(charges.payArrears, input)));
  expect(await charge()).toMatchObject({ practicalAmount: 1520 });
});

test('reversing a used charge hands its lessons to the corrected one', async () => {
  const { art, studentId, chargeId } = await buy(usualOrder, 2);
  expect((await desk1.refusal(charges.void, { chargeId, reason: '录错' })).message).toContain(
    '已经消课',
  );
  await finance.call(charges.void, { chargeId, reason: '录错' });
  expect((await desk1.call(charges.unpaidLessons, { studentId })).total).toBe(2);
  await desk1.call(enrolments.signUp, { studentId, classId: art.id, charge: paidInFull });
  expect(await chargesOf(studentId)).toMatchObject([
    { courseRemoveAmount: 0 },
    { courseRemoveAmount: 300 },
  ]);
});

test('a student who has left pays for unpaid lessons without rejoining', async () => {
  const { art, studentId } = await buy({ lessonNumber: 1, practicalAmount: 150 }, 3);
  await desk1.call(classMoves.quit, { studentId, classId: art.id });
  const order = (lessonNumber: number) => ({
    studentId,
    classId: art.id,
    charge: { ...paidInFull, lessonNumber, practicalAmount: 300 },
  });
  expect((await desk1.refusal(charges.payUnpaidLessons, order(3))).message).toContain('只有 2 节');
  expect((await desk1.call(charges.payUnpaidLessons, order(2))).charge).toMatchObject({
    pastLessonNumber: 2,
  });
  expect(await desk1.call(enrolments.roster, { classId: art.id })).toEqual([]);
});

test('a student who quit and rejoins is not charged again by accident, and keeps the lessons left', async () => {
  const { art, studentId } = await buy(usualOrder, 1);
  const place = { studentId, classId: art.id };
  await desk1.call(classMoves.quit, place);
  expect(
    (await desk1.refusal(enrolments.signUp, { ...place, charge: paidInFull })).message,
  ).toContain('已有收费记录');
  await desk1.call(enrolments.signUp, place);
  await art.call(2);
  expect(await till.usedBy(studentId)).toEqual([2]);
});

test('credit pays for tuition, at its own campus only, and comes back if that charge is voided', async () => {
  const { art, studentId } = await buy(usualOrder);
  const cheaper = await addClass({ lessonPrice: 100, schoolId: till.campus2 });
  await admin.call(classMoves.change, { studentId, oldClassId: art.id, classId: cheaper.id });
  expect(await admin.call(contract.credit.balances, { studentId })).toMatchObject([
    { schoolId: till.campus2, creditAmount: 320 },
  ]);

  const spend = (classId: string, creditAmount: number) => ({
    studentId,
    classId,
    charge: { ...paidInFull, creditAmount, practicalAmount: 1800 - creditAmount },
  });
  expect(
    (await desk1.refusal(enrolments.signUp, spend((await addClass()).id, 320))).message,
  ).toContain('余额只有 0.00 元');
  const there = await addClass({ schoolId: till.campus2 });
  expect((await till.desk2.refusal(enrolments.signUp, spend(there.id, 320.01))).message).toContain(
    '余额只有 320.00 元',
  );
  const { chargeId, receiptId } = await till.desk2.call(enrolments.signUp, spend(there.id, 320));
  expect(await admin.call(receipts.get, { id: receiptId! })).toMatchObject({
    creditAmount: 320,
    paidAmount: 1480,
    arrearsAmount: 0,
  });
  expect(await creditOf(studentId)).toEqual([]);
  await till.desk2.call(charges.void, { chargeId: chargeId!, reason: '录错' });
  expect(await creditOf(studentId)).toEqual([320]);
});

test('staff without money rights move the money too, but neither set nor see its terms', async () => {
  const { art, studentId } = await buy({ ...usualOrder, practicalAmount: 1000 }, 5);
  const move = { studentId, oldClassId: art.id, classId: (await addClass()).id };
  expect((await academic.refusal(classMoves.change, { ...move, charge: paidInFull })).code).toBe(
    510,
  );
  expect(await academic.call(classMoves.change, move)).not.toHaveProperty('creditAmount');
  expect(await chargesOf(studentId)).toMatchObject([
    { arrearsAmount: 0 },
    { practicalAmount: 366.67, arrearsAmount: 520 },
  ]);
});

test('a named discount keeps to its dates and its minimum', async () => {
  const past = await admin.call(discounts.add, {
    name: '暑期',
    amountOff: 50,
    endDate: '2026-08-31',
  });
  const gift = await admin.call(discounts.add, {
    name: '买十送二',
    giftLessons: 2,
    minLessons: 10,
  });
  expect(await desk1.call(discounts.onOffer)).toMatchObject([{ name: '买十送二' }]);
  expect((await admin.refusal(discounts.add, { name: '空的' })).message).toContain('至少填一项');

  const place = { studentId: (await addStudent()).id, classId: (await addClass()).id };
  const refusal = async (order: object) =>
    (
      await desk1.refusal(enrolments.signUp, {
        ...place,
        charge: { ...paidInFull, practicalAmount: 0, ...order },
      })
    ).message;
  expect(await refusal({ discountIds: [past.id] })).toContain('不在有效期内');
  expect(await refusal({ discountIds: [gift.id], lessonNumber: 11 })).toBe(
    '“买十送二”至少要买 10 节，连赠送共 12 节',
  );
});

test('a charge past the limits of the trade warns; head office can have it need a manager and a reason', async () => {
  const { id: classId } = await addClass({
    goCourseWeekTime: '6',
    goCourseBeginTime: '09:00',
    goCourseEndTime: '10:30',
  });
  const order = async (extra = {}) => ({
    studentId: (await addStudent()).id,
    classId,
    charge: { ...paidInFull, lessonNumber: 36, ...extra },
  });
  expect((await desk1.call(enrolments.signUp, await order({ lessonNumber: 12 }))).warnings).toEqual(
    [],
  );
  expect((await desk1.call(enrolments.signUp, await order())).warnings).toEqual([
    expect.stringContaining('3 个月'),
    '合 72 课时，一次收费不应超过 60 课时',
    '一次收取学费不应超过 5,000.00 元',
  ]);
  await till.withRules({ needsOverride: true }, async () => {
    const reasoned = await order({ overrideReason: '家长要求' });
    expect((await desk1.refusal(enrolments.signUp, reasoned)).message).toContain('请校长办理');
    expect((await manager.refusal(enrolments.signUp, await order())).message).toContain(
      '请填写超限原因',
    );
    expect((await manager.call(enrolments.signUp, reasoned)).charge).toMatchObject({
      overrideReason: '家长要求',
    });
  });
});

test('a lesson that ends after 20:30 is saved, with a warning', async () => {
  const id = (await till.openClass()).lesson(2);
  const startAt = async (startMinute: number) =>
    (await academic.call(contract.scheduling.setTime, { id, startHour: 19, startMinute })).warnings;
  expect(await startAt(0)).toEqual([]);
  expect(await startAt(1)).toEqual(['第 2 课在 20:30 以后才下课，晚于规定的时间']);
});

test('opening balances come in once, as lessons at their old price and not as cash', async () => {
  const art = await till.openClass({ className: '迁入班' });
  const { id: studentId, no } = await addStudent({ name: '沈迁' });
  const file = csvFile(
    '姓名,学号,班级,剩余课时,余额,欠费',
    // As a spreadsheet saves it, without the zeros in front.
    `沈迁,${Number(no)},迁入班,7,900,100`,
    '查无此人,,迁入班,1,1,',
  );
  expect(await finance.call(openingSheets.import, { file })).toMatchObject({
    successCount: 1,
    errorCount: 1,
  });
  expect(await finance.call(openingSheets.import, { file })).toMatchObject({ successCount: 0 });
  await art.call(1);
  expect(await chargesOf(studentId)).toMatchObject([
    {
      origin: 'opening',
      receiptId: null,
      arrearsAmount: 100,
      courseRemoveAmount: 142.85,
      residueAmount: 757.15,
    },
  ]);
  expect(await till.statementOf(studentId)).toMatchObject([
    { kind: 'opening', amount: 900, payMethod: null },
  ]);
});
