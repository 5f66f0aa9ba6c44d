import { expect, test } from 'vitest';
import type { InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { csvFile, recordsIn } from '../../support/files/sheet-files';
import { startShop } from '../../support/scenes/shop';

const { payAccounts, receipts, refunds, dayCloses, reports, finder, checkout } = contract;
const shop = await startShop();
const { admin, desk1, desk2, manager, campus1, campus2, campus3, sell, addStudent } = shop;
const pack = await shop.addPack({ price: 500 });

const addAccount = (name: string, fields: Partial<InputOf<typeof payAccounts.add>> = {}) =>
  admin.call(payAccounts.add, { name, kind: 'platform', ...fields });
const edit = (id: string, fields: object) => admin.call(payAccounts.edit, { id, ...fields });
const by = (payMethod: string, tradeNo?: string) => ({
  payments: [{ amount: 500, payMethod, tradeNo }],
});
const usable = async (desk = desk1) =>
  (await desk.call(payAccounts.usable, {})).map(({ name }) => name);
async function refusedSale(payMethod: string) {
  const order = { studentId: (await addStudent()).id, lines: [{ productId: pack.id }] };
  return (await desk1.refusal(checkout.add, { ...order, ...by(payMethod) })).message;
}

test('head office names, orders and limits accounts, and a desk can use only its own', async () => {
  await addAccount('收钱吧', { sortNo: 0 });
  const there = await addAccount('美团', { schoolIds: [campus2] });
  expect(await usable()).toEqual(['收钱吧', '微信', '支付宝', '现金', '刷卡', '转账']);
  expect((await usable(desk2)).at(-1)).toBe('美团');
  expect(await refusedSale(there.id)).toContain('本校区不能用“美团”');
  expect(await refusedSale('cheque')).toBe('没有这种支付方式');
  expect((await admin.refusal(payAccounts.add, { name: '美团', kind: 'card' })).field).toBe('name');
  expect((await manager.refusal(payAccounts.add, { name: '私户', kind: 'card' })).code).not.toBe(
    200,
  );
  await admin.call(payAccounts.remove, { id: there.id });
});

test('only accounts of the cash kind count in the drawer, and a used one keeps its kind', async () => {
  const [box, bank] = [await addAccount('二楼钱箱', { kind: 'cash' }), await addAccount('工行')];
  await edit(bank.id, { kind: 'transfer' });
  for (const id of ['cash', box.id, bank.id]) await sell(pack, by(id));
  const figures = { netAmount: 1500, cashAmount: 1000 };
  expect(await desk1.call(dayCloses.sheet, {})).toMatchObject({
    ...figures,
    methods: [{ payName: '二楼钱箱' }, { payName: '工行' }, { payName: '现金' }],
  });
  expect((await desk1.call(dayCloses.openDays, {})).records).toMatchObject([figures]);
  for (const id of [box.id, 'card']) {
    expect((await admin.refusal(payAccounts.edit, { id, kind: 'wechat' })).field).toBe('kind');
    expect((await admin.refusal(payAccounts.remove, { id })).message).toContain('改为停用');
  }
});

test('a receipt keeps the name that it had, and lists and the log take the new one', async () => {
  const { id } = await addAccount('拉卡拉');
  const [own, builtIn] = [await sell(pack, by(id)), await sell(pack, by('alipay'))];
  const printed = () =>
    Promise.all(
      [own, builtIn].map(({ receiptId }) => desk1.call(receipts.get, { id: receiptId! })),
    );
  const before = await printed();
  expect(before[0]!.payments).toEqual([{ payMethod: id, payName: '拉卡拉', amount: 500 }]);
  await edit(id, { name: '拉卡拉（旧）', schoolIds: [campus1, campus3] });
  await edit('alipay', { name: '支付宝商户' });
  expect(await printed()).toEqual(before);
  expect((await desk1.call(reports.postings, { payMethod: id })).records).toMatchObject([
    { payMethod_dictText: '拉卡拉（旧）' },
  ]);
  const refund = await desk1.call(refunds.add, builtIn.of());
  expect((await desk1.call(refunds.get, { id: refund.id! })).payments).toEqual([
    { payMethod: 'alipay', payName: '支付宝商户', amount: 500 },
  ]);
});

test('a retired account takes nothing new, but money goes back by it', async () => {
  const [first, second] = [await sell(pack, by('wechat')), await sell(pack, by('wechat'))];
  const inCash = await sell(pack);
  await edit('wechat', { isInUse: false });
  expect(await usable()).not.toContain('微信');
  expect(await refusedSale('wechat')).toContain('“微信”已经停用');
  const otherWay = await desk1.refusal(refunds.add, inCash.of({ payMethod: 'wechat' }));
  expect(otherWay.message).toContain('已经停用');
  for (const terms of [first.of(), second.of({ payMethod: 'wechat' })])
    expect((await desk1.call(refunds.add, terms)).payments).toEqual([
      { payMethod: 'wechat', amount: 500 },
    ]);
});

test('a trade number finds its receipt, and is in the rows of the day and their export', async () => {
  const tradeNo = '4200002026090512345678';
  const { receiptId, orderId } = await sell(pack, by('card', tradeNo));
  for (const keyword of [tradeNo, '345678'])
    expect((await desk1.call(finder.search, { keyword })).receipts.records).toMatchObject([
      { id: receiptId, tradeNo },
    ]);
  expect((await desk2.call(finder.search, { keyword: tradeNo })).receipts.records).toEqual([]);
  const { serialNumber: keyword } = await desk1.call(contract.orders.get, { id: orderId });
  expect((await desk1.call(finder.search, { keyword })).orders.records).toMatchObject([
    { id: orderId, summary: pack.name },
  ]);
  const unpaid = await sell(pack, { payments: [] });
  expect(
    (await desk1.call(finder.search, { keyword: unpaid.serialNumber! })).orders.records,
  ).toMatchObject([{ id: unpaid.orderId }]);
  const sheet = await manager.call(contract.reportSheets['postings.exportXls'], {
    payMethod: 'card',
  });
  expect(recordsIn(sheet)).toMatchObject([{ 支付方式: '刷卡', 交易单号: tradeNo }]);
});

test('an import names accounts, and an opening balance is refunded by one in use', async () => {
  const { className } = await shop.addClass();
  const [payer, holder] = [await addStudent(), await addStudent()];
  await manager.call(contract.chargeSheets.import, {
    file: csvFile(
      '学员姓名,班级,课节数,实收金额,支付方式',
      `${payer.name},${className},1,150,收钱吧`,
    ),
  });
  expect((await shop.statementOf(payer.id))[0]?.payMethod).toBe(
    (await desk1.call(payAccounts.usable, {}))[0]!.id,
  );
  await manager.call(contract.openingSheets.import, {
    file: csvFile('学员姓名,班级,剩余课节,剩余金额', `${holder.name},${className},1,150`),
  });
  await edit('transfer', { isInUse: false });
  const [opening] = (await desk1.call(contract.charges.list, { studentId: holder.id })).records;
  const { payMethod } = await desk1.call(refunds.preview, { chargeId: opening!.id });
  expect((await admin.call(payAccounts.get, { id: payMethod! })).name).toBe('工行');
});

test('every campus keeps an account', async () => {
  const [last, ...others] = await desk2.call(payAccounts.usable, {});
  for (const { id } of others) await edit(id, { schoolIds: [campus1] });
  const refusal = await admin.refusal(payAccounts.edit, { id: last!.id, isInUse: false });
  expect(refusal.message).toContain('没有可用的收款账户');
});
