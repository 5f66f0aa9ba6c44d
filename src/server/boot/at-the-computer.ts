// For whoever may run programs on the data folder itself.
import { randomBytes } from 'node:crypto';
import { timestampOf } from '@shared/platform';
import type { PasswordAnswer } from '@shared/host/embedded';
import { hashPassword } from '@shared/node/passwords';
import { findRow, StartupError, writeAudit, type Storage } from '@server/platform';
import { reopenAccount, storedKeyring, writePromiseFiles } from '@server/admin';
import { openCurrent } from './storage';

/** Gives the new password. */
export async function resetAtTheComputer(storage: Storage, typed: string): Promise<string> {
  const [username, password] = [typed.toLowerCase(), randomBytes(6).toString('hex')];
  const passwordHash = await hashPassword(password);
  const database = await openCurrent(storage, { onError: console.error });
  try {
    await database.transact(async (db) => {
      const account = await findRow(db, 'account', { username }, ['id', 'username']);
      if (!account) throw new StartupError(`没有名为 ${username} 的账号。`);

      const writer = { db, now: timestampOf(Date.now()), changes: [] };
      await reopenAccount(writer, account, passwordHash);
      const endpoint = { path: '--reset-password', summary: '在服务器上重置密码' };
      await writeAudit(
        db,
        { endpoint, input: { username }, caller: undefined, now: writer.now },
        { ...writer, origin: { address: 'console' } },
      );
    });
    await writePromiseFiles(database, storage.dataDir).catch(console.error);
  } finally {
    await database.db.destroy();
  }
  return password;
}

/** A front desk's computer is shared with its clerks, so once there is a recovery code only that will do. */
export async function resetWithoutCode(dataDir: string, username: string): Promise<PasswordAnswer> {
  if ((await storedKeyring(dataDir))?.recoveryCode)
    return { failure: '这个机构已有恢复码。请在登录页点“忘记密码”，用恢复码重置。' };
  return { password: await resetAtTheComputer({ dataDir }, username) };
}
