import { beforeEach, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile } from '../../support/files/sheet-files';
import { cash, startShop } from '../../support/scenes/shop';

const { classes, discounts, openingSheets, payAccounts, products, renewals } = contract;
const shop = await startShop();
const { db, admin, desk1, finance, order, sell, addClass, addStudent, addPack, addCard } = shop;
await db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();

beforeEach(() => shop.goToDate('2026-09-05'));

const propose = (studentId: string, chargeId: string) =>
  desk1.call(renewals.propose, { studentId, chargeId });

/** A new child buys lessons at 150 in a class of 30. */
async function buyLessons(lessonNumber: number, more: Parameters<typeof order>[2] = {}) {
  const [target, { id: studentId }] = [await addClass({ lessonCount: 30 }), await addStudent()];
  const lines = [{ clazzId: target.id, lessonNumber }, ...(more.lines ?? [])];
  const { charges } = await order(studentId, lines, {
    payments: cash(lessonNumber * 150),
    ...more,
    lines,
  });
  return { target, studentId, again: () => propose(studentId, charges[0]!.id) };
}

test('a class is renewed like its latest purchase, until it has fewer lessons left than that', async () => {
  const { target, studentId, again } = await buyLessons(8);
  expect(await again()).toMatchObject({
    last: `2026-09-05 ${target.className} 8 节，1,200.00 元，现金`,
    lessons: { clazzId: target.id, lessonNumber: 8 },
    payMethod: 'cash',
    differences: [],
  });

  const line = { clazzId: target.id, renew: true };
  const payments = [{ amount: 1500, payMethod: 'wechat' }, ...cash(300)];
  await order(studentId, [{ ...line, lessonNumber: 12 }], { payments });
  await admin.call(classes.edit, { id: target.id, lessonPrice: 160 });
  expect(await again()).toMatchObject({
    last: expect.stringContaining('12 节，1,800.00 元，微信，现金'),
    lessons: { lessonNumber: 10 },
    payMethod: 'wechat',
    differences: [
      '本班 2026-11-28 结课，只需再买 10 节，上次是 12 节',
      '每节现在是 160.00 元，上次是 150.00 元',
      '支付方式填了微信，请核对',
    ],
  });
  expect(await desk1.call(renewals.propose, { studentId, classId: target.id })).toEqual(
    await again(),
  );
});

test('a class that is paid up or over leads on to the next of its course', async () => {
  const { again } = await buyLessons(30);
  const { id, className } = await addClass({
    startClassTime: '2026-12-05',
    startClassEndTime: '2027-02-27',
  });
  const nextClasses = [{ id, className }];
  expect(await again()).toMatchObject({ lessons: { lessonNumber: null }, nextClasses });
  shop.goToDate('2026-11-29');
  expect(await again()).toMatchObject({
    lessons: null,
    nextClasses,
    differences: [expect.stringContaining('已于 2026-11-28 结课')],
  });
});

test('only a lasting discount that is still offered is repeated, and no goods, fee or debt', async () => {
  const lasting = await admin.call(discounts.add, { name: '老生九折', percentOff: 10 });
  const passing = await admin.call(discounts.add, {
    name: '开学礼',
    amountOff: 50,
    endDate: '2026-09-06',
  });
  const once = await admin.call(discounts.add, { name: '老带新', amountOff: 100 });
  const fee = await shop.addProduct({ name: '报名费', kind: 'fee', price: 100 });
  const { again } = await buyLessons(10, {
    lines: [{ productId: fee.id }, { name: '画具', unitPrice: 60 }],
    discountIds: [lasting.id, passing.id, once.id],
    discountAmount: 20,
    discountReason: '抹零',
    payments: cash(1000),
  });
  shop.goToDate('2026-09-07');
  expect(await again()).toMatchObject({
    product: null,
    discountIds: [lasting.id],
    differences: [
      '沿用了优惠“老生九折”，请核对是否还适用',
      '优惠“开学礼”已不再提供',
      '优惠“老带新”没有沿用：立减通常只给一次',
      '上次手填的优惠“抹零”没有沿用',
      '上次一起买的报名费、画具，这次没有加',
      '之前还欠 340.00 元，不在这一单里，请另外补缴',
    ],
  });
});

test('a discount is dropped if it hung on a number of lessons or on another line', async () => {
  const bulk = await admin.call(discounts.add, { name: '满二十', amountOff: 100, minLessons: 20 });
  const pair = await admin.call(discounts.add, { name: '两科联报', percentOff: 5 });
  const lines = [{ productId: (await addPack()).id }];
  for (const [bought, why] of [
    [await buyLessons(20, { discountIds: [bulk.id], payments: cash(2900) }), '至少要买 20 节'],
    [await buyLessons(8, { discountIds: [pair.id], lines }), '和别的课一起买的'],
  ] as const) {
    const { discountIds, differences } = await bought.again();
    expect([discountIds, differences.join()]).toEqual([[], expect.stringContaining(why)]);
  }
});

test('a pack is renewed at today’s price and size, by either sister, while it is on sale', async () => {
  const pack = await addPack({
    name: '十课时包',
    price: 1000,
    units: 10,
    giftUnits: 0,
    isShared: true,
  });
  const [elder, younger] = await shop.addSisters();
  const { id: payMethod } = await admin.call(payAccounts.add, { name: '旧收款码', kind: 'wechat' });
  const { charges } = await order(elder, [{ productId: pack.id, quantity: 2 }], {
    payments: [{ amount: 2000, payMethod }],
  });
  const again = () => propose(younger, charges[0]!.id);
  expect(await again()).toMatchObject({
    lessons: null,
    product: { productId: pack.id, quantity: 2 },
    payMethod,
    differences: [],
  });

  await admin.call(products.edit, { id: pack.id, price: 1100 });
  expect((await again()).differences).toEqual(['现价 2,200.00 元，上次是 2,000.00 元']);
  await admin.call(products.edit, { id: pack.id, price: 1000, units: 9 });
  expect((await again()).differences).toEqual(['现在是 18 课时，上次是 20 课时']);
  await admin.call(products.edit, { id: pack.id, isOnSale: false });
  await admin.call(payAccounts.edit, { id: payMethod, isInUse: false });
  expect(await again()).toMatchObject({
    product: null,
    payMethod: null,
    differences: [expect.stringContaining('已停售'), expect.stringContaining('旧收款码')],
  });

  const stranger = { studentId: (await addStudent()).id, chargeId: charges[0]!.id };
  expect((await desk1.refusal(renewals.propose, stranger)).message).toContain('不是这位学员的');
});

test('a card follows on from the one that is running, and a term’s card is not sold twice', async () => {
  const { studentId, chargeId } = await sell(await addCard());
  expect((await propose(studentId, chargeId)).product).toMatchObject({ startDate: '2026-10-05' });
  const termCard = await addCard({
    validDays: null,
    startDate: '2026-09-01',
    endDate: '2026-11-20',
  });
  const term = await sell(termCard, { studentId });
  expect((await propose(studentId, term.chargeId)).product).toBeNull();
  shop.goToDate('2026-10-05');
  expect(await propose(studentId, chargeId)).toMatchObject({
    product: { startDate: null },
    differences: [],
  });
});

test('a balance that was brought in is no purchase to copy', async () => {
  const { id: studentId, name } = await addStudent();
  await addClass({ className: '书法班', lessonCount: 12 });
  const pack = await addPack({ name: '通用包' });
  const file = csvFile(
    '姓名,班级,类型,课时包,剩余课时,剩余金额',
    `${name},书法班,,,5,400`,
    `${name},,课时包,通用包,7,700`,
  );
  await finance.call(openingSheets.import, { file });
  const held = await shop.chargesOf(studentId);
  const renewalOf = (kind: string) => propose(studentId, held.find((one) => one.kind === kind)!.id);
  expect(await renewalOf('class')).toMatchObject({
    last: expect.stringContaining('书法班 5 节（期初导入）'),
    lessons: { lessonNumber: 7 },
    payMethod: null,
    differences: [expect.stringContaining('按上到结课填了 7 节'), '没有上次的支付方式，请选一种'],
  });
  expect((await renewalOf('pack')).product).toMatchObject({ productId: pack.id, quantity: 1 });
});
