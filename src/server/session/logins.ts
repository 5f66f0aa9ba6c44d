import { randomBytes } from 'node:crypto';
import type { z } from '@shared/zod';
import type { Session, UserInfo } from '@shared/contract/session';
import { UserStatus } from '@shared/labels';
import { limits } from '@shared/limits';
import { dateOf, timestampOf } from '@shared/time';
import { hashToken, membershipOf } from '../access/caller';
import type { Db } from '../db/tables';
import type { PublicContext } from '../http/handler';
import { workplacesOf } from '../organisation/campuses';
import { Refusal } from '../refusal';

export async function openLogin(
  { db, now, epochMs }: Pick<PublicContext, 'db' | 'now' | 'epochMs'>,
  userId: string,
): Promise<z.input<typeof Session>> {
  const { status, lastDay } = await db
    .updateTable('account')
    .set({ hasSignedIn: 1 })
    .where('id', '=', userId)
    .returning(['status', 'lastDay'])
    .executeTakeFirstOrThrow();
  if (status === UserStatus.frozen) throw new Refusal('该用户已冻结');
  if (lastDay && lastDay < dateOf(epochMs)) throw new Refusal('该账号已到期，请联系管理员');

  const departs = await workplacesOf(db, await membershipOf(db, userId));
  const [campus] = departs;
  const token = randomBytes(32).toString('base64url');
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
}

export async function userInfoOf(
  db: Db,
  userId: string,
  orgCode: string | null,
): Promise<z.input<typeof UserInfo>> {
  const account = await db
    .selectFrom('account')
    .select(['id', 'username', 'realname', 'post'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return { ...account, orgCode };
}
