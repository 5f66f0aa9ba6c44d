import { DAY_MS } from '@shared/platform';
import { students } from '@shared/students';
import { payAccounts, products, stock } from '@shared/money';
import { checkout } from '@shared/desk';
import type { Stage } from '@server/platform';

/** Books come to the first campus and go out to the others. Each sells one, through an aggregator. */
export async function stockShelves({ admin, campuses, nowMs, travelTo }: Stage): Promise<void> {
  travelTo(nowMs - 20 * DAY_MS);
  const aggregator = await admin(payAccounts.add, { name: '收钱吧', kind: 'platform' });
  const book = await admin(products.add, { kind: 'goods', name: '速写本', price: 25 });
  const store = { productId: book.id, schoolId: campuses[0]?.id };
  await admin(stock.receive, { ...store, quantity: 20 * campuses.length, note: '本学期备货' });
  for (const { id: toSchoolId } of campuses.slice(1))
    await admin(stock.transfer, { ...store, toSchoolId, quantity: 15 });

  travelTo(nowMs - 3 * DAY_MS);
  for (const { id: schoolId, index, desk } of campuses) {
    const [buyer] = (await desk(students.list, { schoolId })).records;
    if (!buyer) continue;
    await desk(checkout.add, {
      studentId: buyer.id,
      lines: [{ productId: book.id, quantity: 2 }],
      payments: [{ amount: 50, payMethod: aggregator.id, tradeNo: `789425001${index}306152` }],
    });
  }
  const { balance } = await admin(stock.get, store);
  await admin(stock.count, { ...store, balance: (balance ?? 1) - 1, note: '一本受潮' });
}
