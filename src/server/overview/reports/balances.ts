// The prepaid balance at the end of a day, account by account.
import { sql, type RawBuilder } from 'kysely';
import type { Fen, z } from '@shared/platform';
import type { BalancePart, BalanceRow } from '@shared/overview';
import { lookUp, sumAs, type Db, type View } from '@server/platform';
import { heldAfter, movement } from '@server/money';
import { nameColumns } from './name-columns';
import { atCampus, type CampusChoice } from './scope';

interface Account {
  id: string;
  campusId: string;
  studentId: string;
  chargeId: string | null;
  createTime: string;
  amount: Fen;
}

const PARTS: Record<BalancePart, RawBuilder<Fen>> = {
  remainingAmount: sql`case when held.amount > 0 and held."chargeId" is not null then held.amount else 0 end`,
  creditAmount: sql`case when held.amount > 0 and held."chargeId" is null then held.amount else 0 end`,
  owedAmount: sql`case when held.amount < 0 then -held.amount else 0 end`,
};
const PART_NAMES = Object.keys(PARTS) as BalancePart[];
export const BALANCE_FIELDS = [...PART_NAMES, 'amount'] as const;

function accountsAt(db: Db, day: string, schoolId: CampusChoice): View<Account> {
  const credits = db
    .selectFrom('posting')
    .select([sql<string>`min(id)`.as('id'), 'campusId', 'studentId', 'chargeId'])
    .select([
      lookUp('student', 'createTime', 'posting.studentId').as('createTime'),
      sumAs('amount', movement),
    ])
    .where('chargeId', 'is', null)
    .where('businessDay', '<=', day)
    .where(atCampus('posting', schoolId))
    .groupBy(['campusId', 'studentId', 'chargeId']);
  const amount = heldAfter(day);
  const charges = db
    .selectFrom('chargeTally')
    .innerJoin('charge', 'charge.id', 'chargeTally.chargeId')
    .select(['id', 'charge.campusId', 'studentId', 'chargeId', 'createTime', amount.as('amount')])
    .where((eb) => eb('held', '<>', 0).or('lastDay', '>', day))
    .where(atCampus('chargeTally', schoolId));
  // The offset keeps either database from working a balance out anew wherever it is mentioned.
  return credits.unionAll(charges).limit(Number.MAX_SAFE_INTEGER).offset(0);
}

export function balanceSplit(
  db: Db,
  day: string,
  schoolId: CampusChoice,
): Promise<Record<BalancePart | 'amount', Fen>> {
  return db
    .selectFrom(accountsAt(db, day, schoolId).as('held'))
    .select(PART_NAMES.map((part) => sumAs(part, PARTS[part])))
    .select(sumAs('amount'))
    .executeTakeFirstOrThrow();
}

export function balanceView(
  db: Db,
  { day, schoolId, part }: { day: string; schoolId?: CampusChoice; part?: BalancePart | null },
  ofStudent: RawBuilder<boolean>,
): View<z.input<typeof BalanceRow> & { createTime: string }> {
  return db
    .selectFrom(accountsAt(db, day, schoolId).as('held'))
    .select(['id', 'amount', 'createTime'])
    .select(
      nameColumns(
        'held',
        lookUp('charge', 'classId', 'held.chargeId'),
        lookUp('charge', 'name', 'held.chargeId'),
      ),
    )
    .select(lookUp('charge', 'serialNumber', 'held.chargeId').as('serialNumber'))
    .select(PART_NAMES.map((name) => PARTS[name].as(name)))
    .where(part ? PARTS[part] : sql<Fen>`held.amount`, '<>', 0)
    .where(ofStudent);
}
