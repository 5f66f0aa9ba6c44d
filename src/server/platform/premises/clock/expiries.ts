import { limits, timestampOf } from '@shared/platform';
import { CODE_LIFE_MS, MAY_HAVE_GONE } from '@server/notices';
import type { Db } from '../../db/tables';

const WRONG_CLOCK = '提交时服务器的时间不对，没有发出';

/** What is meant to be short-lived, and was made under a clock that ran ahead, would last until that date. */
export async function endWhatIsPostdated(db: Db, epochMs: number): Promise<void> {
  // Another process's clock may be a little ahead of this one's.
  const beyond = (lifeMs = 0): string => timestampOf(epochMs + lifeMs + limits.clockStepMs);
  for (const table of ['session', 'loginFailure', 'attempt'] as const)
    await db.deleteFrom(table).where('createTime', '>', beyond()).execute();
  await db.deleteFrom('smsCode').where('expireTime', '>', beyond(limits.smsCodeLifeMs)).execute();
  await db.deleteFrom('wechatScene').where('expireTime', '>', beyond(CODE_LIFE_MS)).execute();

  // These are still of use, so their time starts now.
  for (const table of ['request', 'importJob', 'wechatEvent'] as const) {
    await db
      .updateTable(table)
      .set({ createTime: timestampOf(epochMs) })
      .where('createTime', '>', beyond())
      .execute();
  }

  const queued = db
    .updateTable('message')
    .where('status', '=', 'pending')
    .where('createTime', '>', beyond());
  await queued
    .set({ status: 'unknown', reason: MAY_HAVE_GONE })
    .where('doubtTime', 'is not', null)
    .execute();
  await queued.set({ status: 'failed', reason: WRONG_CLOCK }).execute();
}
