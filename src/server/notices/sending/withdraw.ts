import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db, Tables } from '@server/platform';
import { MAY_HAVE_GONE } from './outbox';

/** Stops messages that are still queued. One that is with WeChat at this moment may yet arrive. */
export async function withdraw(
  db: Db,
  which: Expression<SqlBool>,
  outcome: Pick<Tables['message'], 'status' | 'reason'>,
): Promise<void> {
  const queued = db.updateTable('message').where('status', '=', 'pending').where(which);
  await queued
    .set({ status: 'unknown', reason: MAY_HAVE_GONE })
    .where('doubtTime', 'is not', null)
    .execute();
  await queued.set(outcome).execute();
}

export function failPostdated(db: Db, time: string): Promise<void> {
  const reason = '提交时服务器的时间不对，没有发出';
  return withdraw(db, sql`"createTime" > ${time}`, { status: 'failed', reason });
}
