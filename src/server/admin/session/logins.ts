import { randomBytes } from 'node:crypto';
import { dateOf, limits, timestampOf, UserStatus, type Session, type z } from '@shared/platform';
import {
  hashToken,
  membershipOf,
  Refusal,
  userInfoOf,
  workplacesOf,
  type Db,
  type PublicContext,
  type Tables,
} from '@server/platform';

/** Undefined for an account that may sign in. */
export function whyClosed(
  { status, lastDay }: Pick<Tables['account'], 'status' | 'lastDay'>,
  today: string,
): string | undefined {
  if (status === UserStatus.frozen) return '该用户已冻结';
  if (status === UserStatus.pending) return '注册申请还在等待管理员审批';
  return lastDay && lastDay < today ? '该账号已到期，请联系管理员' : undefined;
}

export async function openLogin(
  { db, now, epochMs }: Pick<PublicContext, 'db' | 'now' | 'epochMs'>,
  userId: string,
  carriedOver: { campusId?: string | null; token?: string } = {},
): Promise<z.input<typeof Session>> {
  const account = await db
    .updateTable('account')
    .set({ hasSignedIn: 1 })
    .where('id', '=', userId)
    .returning(['status', 'lastDay'])
    .executeTakeFirstOrThrow();
  const obstacle = whyClosed(account, dateOf(epochMs));
  if (obstacle) throw new Refusal(obstacle);

  const departs = await workplacesOf(db, await membershipOf(db, userId));
  const campus = departs.find(({ id }) => id === carriedOver.campusId) ?? departs[0];
  const token = carriedOver.token ?? randomBytes(32).toString('base64url');
  await db
    .insertInto('session')
    .values({
      tokenHash: hashToken(token),
      userId,
      campusId: campus?.id,
      createTime: now,
      expireTime: timestampOf(epochMs + limits.loginLifeMs),
    })
    .execute();
  const userInfo = await userInfoOf(db, userId, campus?.orgCode ?? null);
  return { token, userInfo, departs, multi_depart: Math.min(departs.length, 2) };
}

export async function endLoginsOf(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('session').where('userId', '=', userId).execute();
  // A code that was already sent would open a new one.
  await db.deleteFrom('smsCode').where('userId', '=', userId).execute();
}
