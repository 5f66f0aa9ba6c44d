import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { recordsIn } from '../../support/files/sheet-files';
import { cash, startShop } from '../../support/scenes/shop';

const { stock, checkout, refunds, orders, products, audit } = contract;
const shop = await startShop();
const { admin, desk1, desk2, manager, campus1, campus2, addProduct, addStudent, sell } = shop;

async function addBook(quantity?: number, fields = {}) {
  const book = await addProduct(fields);
  const of = { productId: book.id, schoolId: campus1 };
  if (quantity) await desk1.call(stock.receive, { ...of, quantity });
  const balance = async (schoolId = campus1) =>
    (await admin.call(stock.get, { ...of, schoolId })).balance;
  const moves = async () =>
    (await admin.call(stock.moves, { productId: book.id })).records.toReversed();
  return { ...book, of, balance, moves };
}

test('a product sells uncounted until its first entry, and every movement then explains the balance', async () => {
  const book = await addBook();
  await sell(book);
  expect(await book.balance()).toBeNull();
  const delivery = { ...book.of, quantity: 10, note: '送货单 31', requestId: 'delivery' };
  await desk1.call(stock.receive, delivery);
  await desk1.call(stock.receive, delivery);
  const { orderId, serialNumber } = await sell(book);
  const [item] = (await desk1.call(orders.get, { id: orderId })).items;
  await desk1.call(refunds.returnItem, { saleId: item!.id, quantity: 1, reason: '买重了' });
  await admin.call(stock.transfer, { ...book.of, toSchoolId: campus2, quantity: 4 });
  expect(await book.moves()).toMatchObject([
    { kind: 'received', quantity: 10, balance: 10, note: '送货单 31' },
    { kind: 'sold', quantity: -1, balance: 9, serialNumber },
    { kind: 'returned', quantity: 1, balance: 10 },
    { kind: 'movedOut', quantity: -4, balance: 6, schoolId: campus1 },
    { kind: 'movedIn', quantity: 4, balance: 4, schoolId: campus2 },
  ]);

  const keyword = book.name;
  expect((await desk2.call(stock.list, { keyword })).records).toMatchObject([{ balance: 4 }]);
  const all = await admin.call(stock.list, { keyword, column: 'balance', order: 'desc' });
  expect(all.records.map(({ balance }) => balance)).toEqual([6, 4, null]);
  expect(recordsIn(await desk1.call(contract.stockSheets.exportXls, { keyword }))).toMatchObject([
    { 物品: book.name, 库存: '6', 在售: '是' },
  ]);
  expect(recordsIn(await desk2.call(contract.stockMoveSheets.exportXls, {}))).toMatchObject([
    { 类别: '调入', 数量: '4', 结存: '4' },
  ]);
  expect((await admin.refusal(products.remove, { id: book.id })).message).toContain('改为停售');
});

test('the last book, sold at two desks at once, goes once', async () => {
  const book = await addBook(1);
  const buyers = [(await addStudent()).id, (await addStudent()).id];
  const sale = { lines: [{ productId: book.id }], payments: cash(60) };
  const answers = await Promise.all(
    [desk1, manager].map((desk, at) => desk.send(checkout.add, { ...sale, studentId: buyers[at] })),
  );
  const refused = answers.filter(({ body }) => !body?.success);
  expect(refused.map(({ body }) => body?.message)).toEqual([`“${book.name}”已经没有库存`]);
  expect(await book.balance()).toBe(0);
  expect((await Promise.all(buyers.map(shop.statementOf))).flat()).toHaveLength(1);
});

test('a count needs a reason for its difference, and is refused if stock moved meanwhile', async () => {
  const book = await addBook(5);
  const { turn } = await manager.call(stock.get, book.of);
  const count = { ...book.of, balance: 3, turn };
  expect(await manager.refusal(stock.count, count)).toMatchObject({
    field: 'note',
    message: expect.stringContaining('少 2 件'),
  });
  await sell(book);
  const explained = { ...count, note: '受潮' };
  expect((await manager.refusal(stock.count, explained)).message).toContain('账面现在是 4 件');
  await manager.call(stock.count, { ...explained, turn: turn + 1 });
  expect((await book.moves()).at(-1)).toMatchObject({ kind: 'counted', quantity: -1, balance: 3 });
  const [logged] = (await admin.call(audit.list, {})).records;
  expect(JSON.stringify(logged)).toContain(book.name);

  const uncounted = await addBook();
  expect(await manager.call(stock.count, { ...uncounted.of, balance: 7 })).toMatchObject({
    balance: 7,
  });
});

test('an entry that makes no sense is refused and changes nothing', async () => {
  const book = await addBook(2, { schoolIds: [campus1, campus2] });
  const transfer = { ...book.of, toSchoolId: campus2, quantity: 1 };
  const fee = await addProduct({ kind: 'fee' });
  for (const [endpoint, input, field] of [
    [stock.receive, { quantity: -1 }, 'quantity'],
    [stock.receive, { quantity: 1.5 }, 'quantity'],
    [stock.receive, { quantity: 999_999 }, 'quantity'],
    [stock.receive, { productId: fee.id }, 'productId'],
    [stock.transfer, { quantity: 3 }, 'quantity'],
    [stock.transfer, { toSchoolId: campus1 }, 'toSchoolId'],
    [stock.transfer, { toSchoolId: shop.campus3 }, 'productId'],
  ] as const)
    expect((await admin.refusal(endpoint, { ...transfer, ...input })).field).toBe(field);
  expect((await desk2.refusal(stock.receive, transfer)).field).toBe('schoolId');
  expect((await desk1.refusal(stock.count, { ...book.of, balance: 2 })).message).toContain('权限');
  expect(await book.moves()).toHaveLength(1);
});

test('a campus has one price, and only where the product is sold', async () => {
  const own = { schoolId: campus2, price: 50 };
  const refused = async (fields: object) =>
    (await admin.refusal(products.add, { name: '画板', kind: 'goods', price: 60, ...fields }))
      .field;
  expect(await refused({ prices: [own, own] })).toBe('prices.1.schoolId');
  expect(await refused({ prices: [own], schoolIds: [campus1] })).toBe('prices.0.schoolId');
});
