import { sql } from 'kysely';
import type { Fen, PayMethod } from '@shared/platform';
import type { Db, Query } from '@server/platform';
import { isOfKind } from '../ledger/postings';

/** Money taken, by method, in the order that the methods were first used. Narrow it with `where`. */
export function takings(db: Db): Query<'posting', { payMethod: PayMethod; amount: Fen }> {
  return db
    .selectFrom('posting')
    .select([sql<PayMethod>`"payMethod"`.as('payMethod'), sql<Fen>`sum(amount)`.as('amount')])
    .where(isOfKind('tuition', 'goods', 'stored', 'deposit'))
    .groupBy('payMethod')
    .orderBy((eb) => eb.fn.min('posting.id'));
}
