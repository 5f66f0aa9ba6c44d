import { randomBytes } from 'node:crypto';
import type { z } from '@shared/zod';
import type { Session, UserInfo } from '@shared/contract/session';
import { limits } from '@shared/limits';
import { timestampOf } from '@shared/time';
import { hashToken, membershipOf } from '../access/caller';
import type { Db } from '../db/tables';
import type { PublicContext } from '../http/handler';
import { workplacesOf } from '../organisation/campuses';

export async function openLogin(
  { db, now, epochMs }: Pick<PublicContext, 'db' | 'now' | 'epochMs'>,
  userId: string,
): Promise<z.input<typeof Session>> {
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
