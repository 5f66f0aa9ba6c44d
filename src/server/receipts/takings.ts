import { sql } from 'kysely';
import type { PayMethod } from '@shared/labels';
import type { Fen } from '@shared/rules/money';
import type { Query } from '../db/paginate';
import type { Db } from '../db/tables';

/** Money taken, by method, in the order that the methods were first used. Narrow it with `where`. */
export function takings(
  db: Db,
): Query<'payment' | 'receipt', { payMethod: PayMethod; amount: Fen }> {
  return db
    .selectFrom('payment')
    .innerJoin('receipt', 'receipt.id', 'payment.receiptId')
    .select(['payMethod', sql<Fen>`sum(amount)`.as('amount')])
    .groupBy('payMethod')
    .orderBy((eb) => eb.fn.min('payment.id'));
}
