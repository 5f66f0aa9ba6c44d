import { describe, expect, test } from 'vitest';
import { sum, toFen } from '@shared/platform';
import { equation, type FinanceFigure } from '@shared/overview';
import { contract } from '@shared/boot';
import { fileOf, recordsIn } from '../../support/files/sheet-files';
import { expectReconciled } from '../../support/scenes/finance';
import { cash, startShop } from '../../support/scenes/shop';

const { reports, reportSheets, refunds, orders, entitlements, dataRules, roles } = contract;
const AUTUMN = { from: '2026-09-01', to: '2026-10-31' };

describe('money', async () => {
  const shop = await startShop();
  const { admin, desk1, manager, finance, campus2, sell, order, place } = shop;
  const [art, away] = [
    await shop.openClass({ unitsPerLesson: 1.5 }, { lessons: 1 }),
    await shop.openClass(
      { schoolId: campus2, teacherId: null },
      { lessons: 1, beginTime: '14:00' },
    ),
  ];
  const pack = await sell(
    await shop.addPack({ name: '十课时', price: 1000, units: 10, giftUnits: 0, validDays: 10 }),
  );
  const card = await sell(await shop.addCard({ name: '月卡' }));
  await place(art, pack.studentId, card.studentId);
  await place(away, pack.studentId);
  const [book, fee] = [
    await shop.addProduct({ name: '画册' }),
    await shop.addProduct({ name: '报名费', kind: 'fee', price: 50 }),
  ];
  const { id: studentId } = await shop.addStudent();
  await order(studentId, [{ topUp: 'stored', unitPrice: 500 }], { payments: cash(500) });
  const books = await order(
    studentId,
    [{ productId: book.id, quantity: 3 }, { productId: fee.id }],
    {
      creditAmount: 60,
      payments: cash(170),
    },
  );
  await desk1.call(orders.void, { id: (await sell(book)).orderId, reason: '录错' });
  await art.call(1);
  shop.goToDay(1, 16);
  await admin.call(contract.rollCalls.save, { id: away.lesson(1) });
  shop.goToDate('2026-10-02');
  const [item] = (await desk1.call(orders.get, { id: books.id! })).items;
  await desk1.call(refunds.returnItem, { saleId: item!.id, quantity: 2, reason: '买多了' });
  await sell(book, { studentId, creditAmount: 60, payments: [] });
  await manager.call(entitlements.forfeit, pack.of());

  test('the equation that the screen shows is true with every new figure in it', async () => {
    const { sums } = await admin.call(reports.finance, AUTUMN);
    expect(sums).toMatchObject({ storedAmount: 500, spentAmount: 60, forfeitedAmount: 750 });
    const total = (figures: readonly FinanceFigure[]) =>
      sum(figures.map((figure) => toFen(sums![figure])));
    expect(total(equation.adding) - total(equation.taking)).toBe(toFen(sums!.closingAmount));
    await expectReconciled(admin, AUTUMN);
  });

  test('lessons used say what paid, and one kind adds up in its own unit', async () => {
    const used = (kind: 'class' | 'pack' | 'timeCard') =>
      admin.call(reports.uses, { ...AUTUMN, kind, column: 'createTime', order: 'asc' });
    expect(await used('pack')).toMatchObject({
      records: [
        { className: art.className, chargeName: '十课时', size: 1.5, amount: 150 },
        { schoolId: campus2, size: 1, amount: 100 },
      ],
      sums: { lessons: 2, size: 2.5, amount: 250 },
    });
    expect((await used('timeCard')).sums).toEqual({ lessons: 1, size: 28, amount: 840 });
    expect((await used('class')).total).toBe(0);
    const sheet = await finance.call(reportSheets['uses.exportXls'], { ...AUTUMN, kind: 'pack' });
    expect(recordsIn(sheet)).toMatchObject([{ 扣自: '十课时', 扣除数量: '1.5', 单位: '课时' }]);
  });

  test('balances and postings name packs and cards', async () => {
    const { records } = await finance.call(reports.balances, { day: '2026-09-06' });
    expect(new Set(records.map(({ className }) => className))).toEqual(
      new Set(['十课时', '月卡', null]),
    );
    const forfeited = await finance.call(reports.postings, {
      ...AUTUMN,
      figure: 'forfeitedAmount',
    });
    expect(forfeited.records).toMatchObject([{ className: '十课时', classId: null }]);
  });

  test('goods and fees add up by product, less returns, to what cash and credit paid', async () => {
    const sales = await finance.call(reports.itemSales, AUTUMN);
    expect(sales.records).toMatchObject([
      { name: '画册', soldQuantity: 4, returnedQuantity: 2, quantity: 2, amount: 120 },
      { name: '报名费', kind: 'fee', amount: 50 },
    ]);
    const { goodsAmount, spentAmount } = (await finance.call(reports.finance, AUTUMN)).sums!;
    expect(sales.sums?.amount).toBe(goodsAmount + spentAmount);
    const october = await finance.call(reportSheets['itemSales.exportXls'], { from: '2026-10-01' });
    expect(recordsIn(october)).toMatchObject([{ 名称: '画册', 净数量: '-1', 净金额: '-60.00' }]);
    expect((await admin.call(reports.itemSales, { ...AUTUMN, schoolId: campus2 })).total).toBe(0);
  });

  test('exports say the kind, the unit and the validity, and importing one books nothing', async () => {
    const charged = await manager.call(contract.chargeSheets.exportXls, {});
    expect(recordsIn(charged)).toMatchObject([
      { 班级: '月卡', 类型: '时段卡', 课节数: '30', 单位: '天', 有效期至: '2026-10-04' },
      { 班级: '十课时', 类型: '课时包', 已上课节: '2.5', 单位: '课时', 有效期自: '2026-09-05' },
    ]);
    const again = await manager.call(contract.chargeSheets.import, { file: fileOf(charged) });
    expect(again).toMatchObject({ successCount: 0, errorCount: 0 });
    expect((await manager.call(contract.charges.list, {})).total).toBe(2);

    const rowsOf = async (sheets: typeof contract.orderSheets, input = {}) =>
      recordsIn(await manager.call(sheets.exportXls, input));
    expect(await rowsOf(contract.orderSheets, { keyword: books.serialNumber })).toMatchObject([
      { 内容: '画册、报名费', 应收金额: '230.00', 实收金额: '170.00' },
    ]);
    expect(await rowsOf(contract.productSheets, { kind: 'pack' })).toMatchObject([
      { 名称: '十课时', 校区: '全部校区', 适用课程: '创意美术、围棋', 家庭共用: '否', 在售: '是' },
    ]);
    expect(await rowsOf(contract.refundSheets)).toMatchObject([
      { 退回物品: '画册', 退回件数: '2', 退款方式: '现金', 实退金额: '60.00' },
    ]);
  });

  test('under a data rule it still reconciles, also where another campus sold the pack', async () => {
    await admin.call(contract.students.edit, { id: pack.studentId, grade: '一年级' });
    const rule = await admin.call(dataRules.add, {
      permissionId: 'menu:students',
      ruleName: '一年级',
      ruleColumn: 'grade',
      ruleConditions: '=',
      ruleValue: '一年级',
    });
    const role = (await admin.call(roles.all)).find(({ roleCode }) => roleCode === 'finance')!;
    await admin.call(roles.saveGrants, { roleId: role.id, ruleIds: rule.id });
    expect((await finance.call(reports.itemSales, AUTUMN)).total).toBe(0);
    await expectReconciled(finance, AUTUMN);
    await admin.call(contract.users.edit, {
      id: shop.userIds.get('desk2')!,
      selectedroles: role.id,
    });
    expect((await shop.desk2.call(reports.finance, AUTUMN)).sums?.usedAmount).toBe(100);
    await expectReconciled(shop.desk2, AUTUMN);
  });
});

describe('renewals', async () => {
  const shop = await startShop();
  const { admin, desk1, desk2, sell, addPack, goToDate } = shop;
  const art = await shop.openClass();
  const [few, many] = [await addPack({ units: 2, giftUnits: 0, price: 200 }), await addPack()];
  const dated = await addPack({ validDays: 30 });
  async function dueFrom(studentId: string) {
    const { records } = await desk1.call(reports.packRenewals, { pageSize: 100 });
    return records.filter((row) => row.studentId === studentId).map(({ id, state }) => [id, state]);
  }

  test('a low pack is due until the family has another for one of its courses', async () => {
    const [elder, younger] = await shop.addSisters();
    const { chargeId } = await sell(few, { studentId: elder });
    const drama = await admin.call(contract.courses.add, {
      title: '戏剧',
      lessonPrice: 1,
      lessonCount: 1,
    });
    await sell(await addPack({ courseIds: [drama.id] }), { studentId: elder });
    await sell(many, { studentId: younger });
    expect(await dueFrom(elder)).toEqual([[chargeId, 'low']]);
    const second = await sell(few, { studentId: elder });
    expect(await dueFrom(elder)).toEqual([[second.chargeId, 'low']]);
    expect((await desk1.call(contract.home.work, {})).packRenewals).toBe(1);
    expect((await desk2.call(reports.packRenewals, {})).total).toBe(0);
    await sell(await addPack({ isShared: true }), { studentId: younger });
    expect(await dueFrom(elder)).toEqual([]);

    const taster = await sell(few);
    await art.pay(taster.studentId);
    expect(await dueFrom(taster.studentId)).toEqual([]);
  });

  test('a member of a class is not due for its lessons while a pack pays for them', async () => {
    const studentId = await art.join({ lessonNumber: 1, practicalAmount: 150 });
    const isDue = async () =>
      (await desk1.call(reports.lowBalances, {})).records.some(
        (row) => row.studentId === studentId,
      );
    expect(await isDue()).toBe(true);
    await sell(many, { studentId });
    expect(await isDue()).toBe(false);
  });

  test('what expires is due beforehand, and afterwards for as long as it holds money', async () => {
    const [pack, card] = [await sell(dated), await sell(await shop.addCard())];
    const statesOn = async (day: string) => {
      goToDate(day);
      return [(await dueFrom(pack.studentId))[0]?.[1], (await dueFrom(card.studentId))[0]?.[1]];
    };
    expect(await statesOn('2026-09-19')).toEqual([undefined, undefined]);
    expect(await statesOn('2026-09-20')).toEqual(['expiring', 'expiring']);
    expect(await statesOn('2026-10-05')).toEqual(['lapsed', 'lapsed']);
    expect(await statesOn('2026-11-05')).toEqual(['lapsed', undefined]);
    const sheet = await shop.manager.call(reportSheets['packRenewals.exportXls'], {
      state: 'lapsed',
    });
    expect(recordsIn(sheet)).toMatchObject([{ 情况: '已过期', 剩余: '52', 剩余金额: '4,800.00' }]);
    await sell(many, { studentId: pack.studentId });
    expect(await dueFrom(pack.studentId)).toEqual([[pack.chargeId, 'lapsed']]);
  });
});
