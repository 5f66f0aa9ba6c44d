import { sql } from 'kysely';
import type { Fen, z } from '@shared/platform';
import type { Item } from '@shared/money';
import { lookUp, unscoped, type Db, type Query, type Tables } from '@server/platform';

export type ItemRow = Tables['sale'] & z.input<typeof Item>;

export function itemView(db: Db): Query<'sale', ItemRow> {
  return db
    .selectFrom('sale')
    .selectAll()
    .select([
      lookUp('student', 'name', 'sale.studentId').as('studentName'),
      sql<Fen>`"unitPrice" * quantity`.as('amount'),
      unscoped<number>`(select coalesce(sum(size), 0) from refund
        where "saleId" = sale.id and "voidReason" is null)`.as('returnedQuantity'),
    ]);
}

export function itemsOfOrders(db: Db, orderIds: readonly string[]): Promise<ItemRow[]> {
  return itemView(db)
    .where('orderId', 'in', ['', ...orderIds])
    .orderBy('id')
    .execute();
}
