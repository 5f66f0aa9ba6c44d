// Every balance that a command, a screen or a report uses. What a charge holds is worked out once,
// by the triggers that keep `chargeTally` in step with the two ledgers.
import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Fen } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import { rowsWith, sumAs, unscoped, type UnruledDb } from '@server/platform';
import { isOfKind } from './postings';

// Raw SQL is safe here: the tally and the ledger rows of a charge in reach are in reach.
const tallied = (value: RawBuilder<unknown>): RawBuilder<number> =>
  unscoped`(select ${value} from "chargeTally" tally where tally."chargeId" = charge.id)`;

const usedSize = tallied(sql`charge."lessonNumber" - "lessonsLeft" - cancelled`);
const cancelledSize = tallied(sql`cancelled`);
// Closing a charge cancels its unused lessons, and with them what was unpaid for those.
const leftSize = tallied(sql`case status when 'open' then "lessonsLeft" else 0 end`);

/** A size of the query's `charge`, as staff count it. */
export const inUnits = (
  size: RawBuilder<unknown>,
  kind: RawBuilder<unknown> = sql.ref('charge.kind'),
): RawBuilder<number> =>
  sql`cast(${size} as double precision) / case ${kind} when 'pack' then ${sql.lit(ONE_UNIT)} else 1 end`;

const BALANCE = {
  size: sql<number>`charge."lessonNumber"`,
  usedSize,
  cancelledSize,
  leftSize,
  lessonNumber: inUnits(sql`charge."lessonNumber"`),
  giftLessonNumber: inUnits(sql`charge."giftSize"`),
  pastLessonNumber: inUnits(usedSize),
  cancelledLessonNumber: inUnits(cancelledSize),
  residueLessonNumber: inUnits(leftSize),
  courseRemoveAmount: unscoped<Fen>`(select coalesce(sum(amount), 0) from "lessonUse" used
    where used."chargeId" = charge.id)`,
  /** For the family; below zero, they owe for lessons already taken. */
  heldAmount: tallied(sql`held`),
  owedAmount: tallied(sql`case when held < 0 then -held else 0 end`),
  residueAmount: tallied(sql`case status when 'open' then held else 0 end`),
  arrearsAmount: tallied(sql`case when arrears > 0 then arrears else 0 end`),
};

/** For a query of `charge`. */
export const balanceColumns = Object.entries(BALANCE).map(([name, value]) =>
  value.as(name),
) as AliasedRawBuilder<number, keyof typeof BALANCE>[];

/** How far a row of `posting` moves its campus's balance. Goods are earned at once. */
export const movement = sql<Fen>`case
  when ${isOfKind('tuition', 'stored', 'deposit', 'opening', 'carriedIn', 'lentIn', 'writtenOff')} then posting.amount
  when ${isOfKind('deducted', 'forfeited', 'spent', 'refunded', 'carriedOut', 'lentOut')}
    then -posting.amount else 0 end`;

/** For a query of `chargeTally`: what it holds now, less all that has moved since the day ended. */
export function heldAfter(day: string): RawBuilder<Fen> {
  const isLater = sql`"chargeId" = "chargeTally"."chargeId" and "businessDay" > ${day}`;
  return unscoped`case when "lastDay" <= ${day} then held else held
    - (select coalesce(sum(${movement}), 0) from posting where ${isLater})
    + (select coalesce(sum(amount), 0) from "lessonUse" where ${isLater}) end`;
}

export async function creditOf(db: UnruledDb, campusId: string, studentId: string): Promise<Fen> {
  const { credit } = await rowsWith(db, 'posting', { studentId, campusId })
    .select(sumAs('credit', movement))
    .where('chargeId', 'is', null)
    .executeTakeFirstOrThrow();
  return credit;
}
