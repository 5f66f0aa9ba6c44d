import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { expectReconciled } from '../../support/scenes/finance';
import { cash, startShop } from '../../support/scenes/shop';

const { checkout, dayCloses, orders, products, receipts, refundRequests, refunds } = contract;
const shop = await startShop();
const { admin, desk1, desk2, manager, finance, campus1, campus2 } = shop;
const { openClass, addStudent, addProduct, addPack, order, sell, creditOf } = shop;

const reason = '录错了';
const topUp = (studentId: string, amount: number) =>
  order(studentId, [{ topUp: 'stored', unitPrice: amount }], { payments: cash(amount) });
const drawer = async () => (await desk1.call(dayCloses.sheet, {})).cashAmount;
const itemOf = async (id: string) => (await desk1.call(orders.get, { id })).items[0]!;

test('one order and one receipt serve two children, and one instalment pays for both', async () => {
  const art = await openClass();
  const [elder, younger] = await shop.addSisters();
  const lessons = { clazzId: art.id, lessonNumber: 10 };
  const named = await admin.call(contract.discounts.add, {
    name: '连报',
    percentOff: 10,
    amountOff: 100,
  });
  const sold = await order(elder, [lessons, { ...lessons, studentId: younger }], {
    discountIds: [named.id],
    payments: [{ amount: 1000, payMethod: 'wechat', tradeNo: '4200001' }],
  });
  expect(sold.charges).toMatchObject([
    { studentId: elder, discountAmount: 200, arrearsAmount: 300, serialNumber: sold.serialNumber },
    {
      studentId: younger,
      discountAmount: 200,
      arrearsAmount: 1300,
      serialNumber: `${sold.serialNumber}-2`,
    },
  ]);
  expect(await desk1.call(receipts.get, { id: sold.receiptId! })).toMatchObject({
    lines: [{ siblingName: null }, { siblingName: sold.charges[1]!.studentName }],
    payments: [{ amount: 1000, tradeNo: '4200001' }],
  });
  expect((await desk1.call(orders.list, { studentId: younger })).records).toMatchObject([
    { id: sold.id, arrearsAmount: 1600 },
  ]);

  const again = {
    id: sold.id!,
    payments: [{ amount: 1600, payMethod: 'wechat', tradeNo: '4200001' } as const],
  };
  expect(await desk1.consequences(orders.payArrears, again)).toMatchObject([
    { title: '这个交易单号已经记过账' },
  ]);
  const { receiptId } = await desk1.call(orders.payArrears, again);
  await desk1.call(receipts.void, { id: receiptId!, reason });
  expect(await desk1.call(orders.get, { id: sold.id! })).toMatchObject({
    paidAmount: 1000,
    arrearsAmount: 1600,
  });
});

test('a campus sells at its own price, and only what is on sale there', async () => {
  const book = await addProduct({ prices: [{ schoolId: campus2, price: 55 }] });
  const elsewhere = await addProduct({ schoolIds: [campus2] });
  const stopped = await addProduct({ isOnSale: false });
  expect(await desk2.call(products.onSale, {})).toMatchObject([
    { id: book.id, price: 55 },
    { id: elsewhere.id },
  ]);
  const { id: studentId } = await addStudent();
  for (const { id: productId } of [elsewhere, stopped])
    expect(
      await desk1.refusal(checkout.add, { studentId, lines: [{ productId }], payments: cash(60) }),
    ).toMatchObject({ field: 'lines.0.productId' });

  // Head office sells at the student's campus.
  const sold = await order(studentId, [{ productId: book.id }], { payments: cash(60) }, admin);
  expect(await desk1.call(orders.get, { id: sold.id! })).toMatchObject({
    schoolId: campus1,
    charges: [],
    paidAmount: 60,
  });
  expect((await admin.refusal(products.remove, { id: book.id })).message).toContain('可以改为停售');
});

test.each([
  [{ payments: cash(-1) }, '实收金额不能为负数'],
  [{ payments: cash(60.001) }, '实收金额最多两位小数'],
  [{ payments: cash(4860.01) }, '实收不能超过应收 4,860.00 元'],
  [{ payments: cash(59) }, '教材费 60.00 元须当场付清'],
  [{ discountAmount: 4800.01, discountReason: '优惠' }, '优惠不能超过学费 4,800.00 元'],
  [{ creditAmount: 100 }, '该学员在本校区的余额只有 0.00 元'],
  [{ dueAmount: 4800 }, '合计现在是 4,860.00 元，不是刚才的 4,800.00 元，请核对后再提交'],
  [{ lines: [{ topUp: 'stored', unitPrice: 100 }] }, '储值和定金 100.00 元须当场付清'],
  [{ lines: [{ topUp: 'deposit', unitPrice: 60 }] }, '请输入定金的用途!'],
  [{ lines: [] }, '请选择要买的课程或商品!'],
])('%j is refused and changes nothing', async (fields, message) => {
  const { id: studentId } = await addStudent();
  const lines = [{ productId: (await addPack()).id }, { productId: (await addProduct({})).id }];
  expect(
    (await desk1.refusal(checkout.add, { studentId, lines, payments: cash(60), ...fields }))
      .message,
  ).toBe(message);
  expect((await desk1.call(orders.list, { studentId })).total).toBe(0);
});

test('the limits of the trade hold for packs, cards and top-ups', async () => {
  const { id: studentId } = await addStudent();
  const sold = [
    await sell(await addPack({ units: 60 })),
    await sell(await shop.addCard({ validDays: 365 })),
    await topUp(studentId, 5001),
  ];
  expect(sold.map(({ warnings }) => warnings.join())).toEqual([
    '合 64 课时，一次收费不应超过 60 课时',
    '这些课约需 365 天上完，一次收费不应超过 3 个月',
    '一次收取学费不应超过 5,000.00 元',
  ]);
});

test("a sibling's stored value buys a book, and its return goes back there", async () => {
  const [elder, younger] = await shop.addSisters();
  const stored = await topUp(elder, 100);
  const book = await addProduct({});
  const sold = await order(younger, [{ productId: book.id, quantity: 2 }], {
    creditAmount: 90,
    payments: cash(30),
  });
  expect((await desk1.refusal(orders.void, { id: stored.id, reason })).message).toContain(
    '已经用掉',
  );

  const before = await drawer();
  const saleId = (await itemOf(sold.id!)).id;
  const [shown] = await desk1.consequences(refunds.returnItem, { saleId, quantity: 2, reason });
  expect(shown!.affected.map(({ text }) => text)).toEqual(['现金：30.00 元', '账户余额：90.00 元']);
  await desk1.call(refunds.returnItem, { saleId, quantity: 1, reason });
  expect((await desk1.refusal(refunds.returnItem, { saleId, quantity: 2, reason })).message).toBe(
    '最多还能退 1 件',
  );
  const { id } = await desk1.call(refunds.returnItem, { saleId, quantity: 1, reason });
  expect(await desk1.call(refunds.get, { id })).toMatchObject({
    itemName: book.name,
    payments: cash(30),
  });
  expect([await creditOf(younger), await drawer()]).toEqual([[90], before - 30]);

  await finance.call(refunds.reverse, { id, reason });
  expect([await creditOf(younger), await drawer()]).toEqual([[60], before]);
  expect((await desk1.refusal(orders.void, { id: sold.id, reason })).message).toContain('办过退费');
});

test('voiding one line voids its whole order, and gives credit back', async () => {
  const art = await openClass();
  const { id: studentId } = await addStudent();
  await topUp(studentId, 500);
  const before = await drawer();
  const lines = [
    { clazzId: art.id, lessonNumber: 2 },
    { productId: (await addPack()).id },
    { name: '画纸', unitPrice: 9 },
  ];
  const sold = await order(studentId, lines, { creditAmount: 500, payments: cash(1000) });
  await desk1.call(contract.charges.void, { chargeId: sold.charges[1]!.id, reason });
  expect(await desk1.call(orders.get, { id: sold.id! })).toMatchObject({
    voidReason: reason,
    charges: [{ status: 'voided' }, { status: 'voided' }],
    paidAmount: 0,
    arrearsAmount: 0,
  });
  expect([await creditOf(studentId), await drawer()]).toEqual([[500], before]);
});

test('refunds of part add up to the price, and only the latest can be reversed', async () => {
  const { charge, refund, refused } = await shop.buy(
    { discountAmount: 280, practicalAmount: 1400 },
    5,
  );
  expect(await refused({ lessonNumber: 8 })).toBe('只剩 7 节');
  // The first only cancels most of what was unpaid.
  const parts = [
    await refund({ lessonNumber: 1 }),
    await refund({ lessonNumber: 2 }),
    await refund(),
  ];
  expect(parts.map(({ actualAmount }) => actualAmount)).toEqual([6.67, 253.33, 506.67]);
  expect((await desk1.refusal(refunds.reverse, { id: parts[2]!.id, reason })).message).toContain(
    '权限',
  );
  expect((await finance.refusal(refunds.reverse, { id: parts[1]!.id, reason })).message).toContain(
    '只能撤销最近的一次',
  );
  for (const { id } of parts.toReversed()) await finance.call(refunds.reverse, { id: id!, reason });
  expect(await charge()).toMatchObject({
    status: 'open',
    residueLessonNumber: 7,
    residueAmount: 766.67,
    arrearsAmount: 120,
    returnSerialNumber: null,
  });
  expect((await finance.refusal(refunds.reverse, { id: parts[0]!.id, reason })).message).toBe(
    '这笔退费已经撤销',
  );
});

test('a second refund sends no more by a method than it still holds, and waits for approval', async () => {
  const payments = [...cash(2500), { amount: 2700, payMethod: 'wechat' as const }];
  const pack = await sell(await addPack({ price: 5200 }), { payments });
  await desk1.call(refunds.add, pack.of({ lessonNumber: 20 }));
  const second = pack.of({ lessonNumber: 30 });
  expect((await desk1.call(refunds.add, second)).id).toBeNull();
  const [request] = (await manager.call(refundRequests.list, { studentId: pack.studentId }))
    .records;
  await manager.call(refundRequests.approve, { id: request!.id });
  expect((await desk1.call(refunds.preview, pack.of())).request).toMatchObject({
    lessonNumber: 30,
  });
  expect((await desk1.call(refunds.add, second)).payments).toEqual([
    ...cash(2500),
    { amount: 500, payMethod: 'wechat' },
  ]);
});

test('part of the credit goes back as it came', async () => {
  const { id: studentId } = await addStudent();
  await order(studentId, [{ topUp: 'stored', unitPrice: 300 }], {
    payments: [{ amount: 300, payMethod: 'alipay' }],
  });
  const terms = { studentId, schoolId: campus1, reason };
  expect((await desk1.refusal(refunds.add, { ...terms, amount: 301 })).field).toBe('amount');
  expect((await desk1.call(refunds.add, { ...terms, amount: 120 })).payments).toEqual([
    { amount: 120, payMethod: 'alipay' },
  ]);
  expect(await creditOf(studentId)).toEqual([180]);
  await expectReconciled(admin, { from: '2026-09-01', to: '2026-09-30' });
});

test('an order for a child of another family says so first', async () => {
  const [pack, [elder, younger], friend] = [
    await addPack(),
    await shop.addSisters(),
    await addStudent(),
  ];
  const orderFor = (studentId: string) =>
    desk1.consequences(contract.checkout.add, {
      studentId: elder,
      lines: [{ productId: pack.id, studentId }],
    });
  expect(await orderFor(younger)).toEqual([]);
  expect(await orderFor(friend.id)).toMatchObject([{ affected: [{ text: friend.name }] }]);
});
