import type { Db } from '@server/platform';
import { MAY_HAVE_GONE } from './outbox';

const WRONG_CLOCK = '提交时服务器的时间不对，没有发出';

export async function failPostdated(db: Db, time: string): Promise<void> {
  const queued = db
    .updateTable('message')
    .where('status', '=', 'pending')
    .where('createTime', '>', time);
  await queued
    .set({ status: 'unknown', reason: MAY_HAVE_GONE })
    .where('doubtTime', 'is not', null)
    .execute();
  await queued.set({ status: 'failed', reason: WRONG_CLOCK }).execute();
}
