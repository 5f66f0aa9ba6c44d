import { randomBytes } from 'node:crypto';
import { UserStatus } from '@shared/labels';
import { timestampOf } from '@shared/time';
import type { Database } from '../db/database';
import { writeAudit } from '../http/audit';
import { updateRecord, type Writer } from '../records/writes';
import { StartupError } from '../refusal';
import { endLoginsOf } from './logins';
import { hashPassword } from './passwords';

export const ACCOUNT = { table: 'account', label: '员工' } as const;

export async function setPassword(writer: Writer, id: string, passwordHash: string): Promise<null> {
  await updateRecord(writer, ACCOUNT, { id }, { passwordHash });
  // Whoever knew the old password may still hold a login.
  await endLoginsOf(writer.db, id);
  return null;
}

/** For the operator at the server's own machine: reopens an account, and gives its new password. */
export async function recoverAccount(database: Database, username: string): Promise<string> {
  const password = randomBytes(6).toString('hex');
  const passwordHash = await hashPassword(password);
  await database.transact(async (db) => {
    const account = await db
      .selectFrom('account')
      .select('id')
      .where('username', '=', username)
      .executeTakeFirst();
    if (!account) throw new StartupError(`There is no account named ${username}.`);

    const writer = { db, now: timestampOf(Date.now()), changes: [] };
    await setPassword(writer, account.id, passwordHash);
    await updateRecord(writer, ACCOUNT, account, { status: UserStatus.active, lastDay: null });
    await db.deleteFrom('loginFailure').where('username', '=', username).execute();
    const endpoint = { path: '--reset-password', summary: '在服务器上重置密码' };
    await writeAudit(
      db,
      { endpoint, input: { username }, caller: undefined, now: writer.now },
      { ...writer, origin: { address: 'console' } },
    );
  });
  return password;
}
