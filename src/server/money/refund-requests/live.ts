import type { RequestStatus } from '@shared/money';
import { updateRecord, type Context, type Tables, type UnruledDb } from '@server/platform';
import type { Account } from '../ledger/postings';

export const REQUEST = { table: 'refundRequest', label: '退费申请' } as const;

export type LiveRequest = Tables['refundRequest'] & { deciderName: string | null };

/** An account has at most one request that is pending, or approved and not yet paid. */
export async function liveRequestOf(
  db: UnruledDb,
  account: Account,
): Promise<LiveRequest | undefined> {
  const live = await db
    .selectFrom('refundRequest')
    .leftJoin('account', 'account.id', 'refundRequest.deciderId')
    .selectAll('refundRequest')
    .select('account.realname as deciderName')
    .where('studentId', '=', account.studentId)
    .where('campusId', '=', account.campusId)
    .where('refundRequest.status', 'in', ['pending', 'approved'])
    .execute();
  return live.find(({ chargeId }) => chargeId === account.chargeId);
}

export async function endRequest(
  context: Context,
  account: Account,
  status: RequestStatus,
): Promise<void> {
  const live = await liveRequestOf(context.unruled, account);
  if (live) await updateRecord({ ...context, db: context.unruled }, REQUEST, live, { status });
}
