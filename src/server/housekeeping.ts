import { limits } from '@shared/limits';
import { DAY_MS, timestampOf } from '@shared/time';
import type { Db } from './db/tables';

// Far longer than any form stays open; the answers hold personal data, so they are not kept forever.
const ANSWER_LIFE_MS = 30 * DAY_MS;

export async function sweepExpired(db: Db, epochMs: number): Promise<void> {
  const ago = (ms: number): string => timestampOf(epochMs - ms);
  await db.deleteFrom('session').where('expireTime', '<=', ago(0)).execute();
  await db
    .deleteFrom('loginFailure')
    .where('createTime', '<=', ago(limits.failedLoginWindowMs))
    .execute();
  await db.deleteFrom('smsCode').where('expireTime', '<=', ago(0)).execute();
  await db.deleteFrom('attempt').where('createTime', '<=', ago(DAY_MS)).execute();
  await db.deleteFrom('importJob').where('createTime', '<=', ago(DAY_MS)).execute();
  await db.deleteFrom('request').where('createTime', '<=', ago(ANSWER_LIFE_MS)).execute();
}
