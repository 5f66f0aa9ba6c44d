// Goods and fees by product, whether cash or credit paid for them.
import { sql } from 'kysely';
import type { Fen } from '@shared/platform';
import { ItemSales, reports } from '@shared/overview';
import { containing, lookUp, sumAs, type Db, type Parsed } from '@server/platform';
import { within, type Scope } from './scope';

const FLOWS = ['soldQuantity', 'soldAmount', 'returnedQuantity', 'returnedAmount'] as const;

/** The best sellers first. What was typed into an order, and is no product, goes by its name. */
export async function itemSales(
  db: Db,
  scope: Scope,
  { kind, keyword }: Pick<Parsed<typeof reports.itemSales>, 'kind' | 'keyword'>,
): Promise<ItemSales[]> {
  const times = { ...scope, to: `${scope.to} 23:59:59` };
  const nothing = sql<number>`0`;
  const items = db
    .selectFrom('sale')
    .innerJoin('saleOrder', 'saleOrder.id', 'sale.orderId')
    .select(['sale.id', 'sale.kind'])
    .select(
      sql<string>`coalesce(${lookUp('product', 'name', 'sale.productId')}, sale.name)`.as('name'),
    )
    .where('sale.kind', 'in', kind ? [kind] : ['goods', 'fee'])
    .where('saleOrder.voidReason', 'is', null);
  const sold = items
    .select(['quantity as soldQuantity', sql<Fen>`quantity * "unitPrice"`.as('soldAmount')])
    .select([nothing.as('returnedQuantity'), nothing.as('returnedAmount')])
    .where(within('saleOrder', times, 'createTime'));
  const returned = items
    .innerJoin('refund', 'refund.saleId', 'sale.id')
    .select([nothing.as('soldQuantity'), nothing.as('soldAmount')])
    .select(['size as returnedQuantity', sql<Fen>`size * "unitPrice"`.as('returnedAmount')])
    .where('refund.voidReason', 'is', null)
    .where(within('refund', times, 'createTime'));
  return db
    .selectFrom(sold.unionAll(returned).as('line'))
    .select([sql<string>`min(id)`.as('id'), 'kind', 'name', ...FLOWS.map((flow) => sumAs(flow))])
    .select(sumAs('quantity', sql`"soldQuantity" - "returnedQuantity"`))
    .select(sumAs('amount', sql`"soldAmount" - "returnedAmount"`))
    .where(containing(keyword, 'name'))
    .groupBy(['kind', 'name'])
    .orderBy('amount', 'desc')
    .orderBy('name')
    .$castTo<ItemSales>()
    .execute();
}
