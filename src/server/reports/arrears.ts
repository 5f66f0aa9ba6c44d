import { sql } from 'kysely';
import type { Fen } from '@shared/rules/money';
import { chargeView, posted, type ChargeFactsRow } from '../charges/view';
import type { Query } from '../db/paginate';
import type { Db } from '../db/tables';
import { heldOnCharge } from './balances';
import { sumAs } from './pages';
import { atCampus, type CampusChoice } from './scope';

/** Where it is above zero, this is `balanceOf`'s `arrearsAmount`, in a form that SQL can search. */
const arrears = sql<Fen>`case charge.status
  when 'open' then charge."receivableAmount" - charge."discountAmount"
    - ${posted('tuition', 'opening', 'carriedIn')}
  else -${heldOnCharge()} end`;

export function arrearsView(
  db: Db,
  schoolId: CampusChoice,
): Query<'charge', ChargeFactsRow & { arrearsAmount: Fen }> {
  return chargeView(db)
    .select(arrears.as('arrearsAmount'))
    .where(atCampus('charge', schoolId))
    .where(arrears, '>', 0);
}

/** How many charges are in arrears, and by how much. */
export function arrearsTotals(
  db: Db,
  schoolId?: CampusChoice,
): Promise<{ count: number; amount: Fen }> {
  return db
    .selectFrom('charge')
    .select([sql<number>`count(*)`.as('count'), sumAs('amount', arrears)])
    .where(atCampus('charge', schoolId))
    .where(arrears, '>', 0)
    .executeTakeFirstOrThrow();
}
