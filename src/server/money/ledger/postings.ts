import { sql, type RawBuilder } from 'kysely';
import type { PostingKind } from '@shared/money';
import { insertRows, newId, type Context, type Tables } from '@server/platform';
import { businessDayAt } from './business-day';

type Posting = Tables['posting'];

/** A charge, or without one the student's credit at that campus. */
export type Account = Pick<Posting, 'campusId' | 'studentId' | 'chargeId'>;

export type Entry = Pick<Posting, 'kind' | 'amount'> & Partial<Omit<Posting, 'id' | keyof Account>>;

export const creditAccount = (campusId: string, studentId: string): Account => ({
  campusId,
  studentId,
  chargeId: null,
});

export const accountOf = (charge: {
  id: string;
  schoolId: string;
  studentId: string;
}): Account => ({
  campusId: charge.schoolId,
  studentId: charge.studentId,
  chargeId: charge.id,
});

const BLANK = { payMethod: null, otherCampusId: null, receiptId: null, refundId: null, note: null };

/** The money ledger's only writer. Entries of nothing are dropped. */
export async function post(
  context: Context,
  account: Account,
  entries: readonly Entry[],
): Promise<void> {
  const real = entries.filter(({ amount }) => amount !== 0);
  if (real.length === 0) return;
  const stamps = {
    cashierId: context.caller.id,
    businessDay: await businessDayAt(context, account.campusId),
    createTime: context.now,
  };
  await insertRows(
    context.db,
    'posting',
    real.map((entry) => ({ ...BLANK, ...stamps, ...entry, ...account, id: newId() })),
  );
}

/** Moves money between two accounts of one student. No cash changes hands. */
export async function carry(
  context: Context,
  { from, to }: { from: Account; to: Account },
  entry: Pick<Entry, 'amount' | 'note'>,
): Promise<void> {
  const beyond = ({ campusId }: Account): string | null =>
    from.campusId === to.campusId ? null : campusId;
  await post(context, from, [{ ...entry, kind: 'carriedOut', otherCampusId: beyond(to) }]);
  await post(context, to, [{ ...entry, kind: 'carriedIn', otherCampusId: beyond(from) }]);
}

export const isOfKind = (...kinds: PostingKind[]): RawBuilder<boolean> =>
  sql`posting.kind in (${sql.join(kinds.map((kind) => sql.lit(kind)))})`;
