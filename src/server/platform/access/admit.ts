import { Code, type Endpoint, type UserInfo, type z } from '@shared/platform';
import { rowsWith } from '../db/queries/rows';
import type { Db } from '../db/tables';
import { Refusal } from '../http/refusal';
import type { Caller } from './caller';

async function orgCodeOf(db: Db, { campusId }: Caller): Promise<string | null> {
  const campus = db.selectFrom('department').select('orgCode');
  return (await campus.where('id', '=', campusId).executeTakeFirst())?.orgCode ?? null;
}

/** A browser's tabs share one cookie, so a tab may still show a name or campus that the login has left. */
async function refuseIfStale(
  db: Db,
  caller: Caller,
  { kind, session }: Endpoint,
  shown: string,
): Promise<void> {
  const [userId, orgCode = null] = shown.split(' ');
  const savesAtCampus = kind === 'command' && !session;
  if (userId === caller.id && (!savesAtCampus || orgCode === (await orgCodeOf(db, caller)))) return;
  throw new Refusal('已经换人或切换了校区，刚才的操作没有执行', {
    code: Code.staleLogin,
    result: await userInfoOf(db, caller.id, await orgCodeOf(db, caller)),
  });
}

/** Whether the login, as it stands, may make the call. `shown` is what the client takes it to be. */
export async function admit(
  db: Db,
  caller: Caller,
  endpoint: Endpoint,
  shown: string | undefined,
): Promise<void> {
  if (shown) await refuseIfStale(db, caller, endpoint, shown);
  if (caller.lockTime && !endpoint.worksLocked) throw Refusal.locked();
}

export async function userInfoOf(
  db: Db,
  userId: string,
  orgCode: string | null,
): Promise<z.input<typeof UserInfo>> {
  const account = await rowsWith(db, 'account', { id: userId })
    .select(['id', 'username', 'realname', 'post'])
    .executeTakeFirstOrThrow();
  return { ...account, orgCode };
}
