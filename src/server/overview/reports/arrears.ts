import { sql } from 'kysely';
import type { Fen } from '@shared/platform';
import { countAs, sumAs, type Db, type Query } from '@server/platform';
import { chargeView, type ChargeRow } from '@server/money';
import { atCampus, type CampusChoice } from './scope';

/** Written out, as a bound zero would not match the index of the few who owe. */
const isOwing = sql<boolean>`arrears > 0`;

export function arrearsView(
  db: Db,
  schoolId: CampusChoice,
): Query<'charge', ChargeRow & { arrears: Fen }> {
  return chargeView(db)
    .innerJoin('chargeTally', 'chargeTally.chargeId', 'charge.id')
    .select('arrears')
    .where(atCampus('chargeTally', schoolId))
    .where(isOwing);
}

/** How many charges are in arrears, and by how much. */
export function arrearsTotals(
  db: Db,
  schoolId?: CampusChoice,
): Promise<{ count: number; amount: Fen }> {
  return db
    .selectFrom('chargeTally')
    .select([countAs('count'), sumAs('amount', sql`arrears`)])
    .where(atCampus('chargeTally', schoolId))
    .where(isOwing)
    .executeTakeFirstOrThrow();
}
