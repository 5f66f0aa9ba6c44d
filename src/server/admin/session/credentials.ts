import { limits, timestampOf } from '@shared/platform';
import { verifyPassword } from '@shared/node/passwords';
import { countOf, hasRow, newId, Refusal, type Db, type PublicContext } from '@server/platform';

interface Verified {
  id: string;
  passwordHash: string;
}

/**
 * The account that the password opens, if any. Call it outside a transaction: it is slow,
 * and its count of failures has to outlive the refusal that follows.
 */
export async function checkCredentials(
  context: PublicContext,
  username: string,
  password: string,
): Promise<Verified | undefined> {
  const { db, origin, now } = context;
  await refuseIfThrottled(context, username);
  const account = await db
    .selectFrom('account')
    .select(['id', 'passwordHash'])
    .where('username', '=', username)
    .executeTakeFirst();
  const isRight = await verifyPassword(password, account?.passwordHash);
  // Again, or a burst of guesses would all pass the first check before any had been counted.
  await refuseIfThrottled(context, username);

  if (account && isRight) {
    await db
      .deleteFrom('loginFailure')
      .where('username', '=', username)
      .where('address', '=', origin.address)
      .execute();
    return account;
  }
  await db
    .insertInto('loginFailure')
    .values({ id: newId(), username, address: origin.address, createTime: now })
    .execute();
  return undefined;
}

/** For the transaction that follows: the password may have been reset while it was being checked. */
export async function requireUnchanged(db: Db, { id, passwordHash }: Verified): Promise<void> {
  if (!(await hasRow(db, 'account', { id, passwordHash })))
    throw new Refusal('密码刚刚被更改，请重试');
}

async function refuseIfThrottled(context: PublicContext, username: string): Promise<void> {
  const failures = await countOf(
    context.db
      .selectFrom('loginFailure')
      .where('username', '=', username)
      .where('address', '=', context.origin.address)
      .where('createTime', '>', timestampOf(context.epochMs - limits.failedLoginWindowMs)),
  );
  if (failures >= limits.failedLogins) {
    const minutes = limits.failedLoginWindowMs / 60_000;
    throw new Refusal(`${minutes} 分钟内密码已输错 ${limits.failedLogins} 次，请稍后再试`);
  }
}
