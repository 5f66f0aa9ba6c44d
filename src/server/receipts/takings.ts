import { sql } from 'kysely';
import type { PayMethod } from '@shared/labels';
import type { Fen } from '@shared/rules/money';
import type { Query } from '../db/paginate';
import type { Db } from '../db/tables';
import { isOfKind } from '../ledger/postings';

/** Money taken, by method, in the order that the methods were first used. Narrow it with `where`. */
export function takings(db: Db): Query<'posting', { payMethod: PayMethod; amount: Fen }> {
  return db
    .selectFrom('posting')
    .select([sql<PayMethod>`"payMethod"`.as('payMethod'), sql<Fen>`sum(amount)`.as('amount')])
    .where(isOfKind('tuition', 'goods'))
    .groupBy('payMethod')
    .orderBy((eb) => eb.fn.min('posting.id'));
}
