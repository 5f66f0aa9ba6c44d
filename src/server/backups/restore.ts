// A restore is first laid out and checked beside the data, and takes its place at the next start.
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { timestampOf } from '@shared/time';
import { migrations } from '../db/migrations';
import { SQLITE_FILE } from '../db/sqlite';
import { ifAbsent, OWNER_ONLY } from '../files/disk';
import { Refusal } from '../refusal';
import { takeOut, type Vault } from './copying';
import { rename } from './patience';
import { proofOf, secretOf } from './sealing';
import { changeBackupSettings, readBackupSettings } from './settings';
import type { Shelved } from './shelf';

// The folder is renamed at each stage, so a restore cut off by a crash goes on from there.
const [WRITING, READY, PLACING] = ['restore-writing', 'restore-ready', 'restore-placing'];
const REPLACED = [...['', '-wal', '-shm', '-journal'].map((end) => SQLITE_FILE + end), 'files'];

/** Refuses a backup that this release or this passphrase cannot open. */
export async function unlock(backup: Shelved, passphrase?: string | null): Promise<Vault> {
  const { place, lock, schemaVersion } = backup;
  if (schemaVersion > migrations.length)
    throw new Refusal('这份备份由更新版本的程序写入，请先升级程序');
  if (!lock) return { place, secret: undefined };
  if (!passphrase) throw Refusal.at('password', '这份备份已加密，请输入备份时的口令');
  const secret = await secretOf(passphrase, lock.salt);
  if (proofOf(secret) !== lock.proof) throw Refusal.at('password', '口令不正确');
  return { place, secret };
}

export async function stageRestore(dataDir: string, backup: Shelved, vault: Vault): Promise<void> {
  const discard = (stage: string): Promise<void> =>
    rm(join(dataDir, stage), { recursive: true, force: true });
  // One that stuck half-way holds the only copy of the data that it has moved.
  if (existsSync(join(dataDir, READY, 'replaced')) || existsSync(join(dataDir, PLACING)))
    await finishRestore(dataDir, timestampOf(Date.now()));
  await discard(WRITING);
  try {
    for (const entry of backup.entries)
      await takeOut(vault, entry, join(dataDir, WRITING, entry.path));
    // On a new computer, the next backup must not quietly go out unencrypted.
    const { secret = vault.secret } = await readBackupSettings(dataDir);
    await changeBackupSettings(dataDir, { secret });
    await discard(READY);
    await rename(join(dataDir, WRITING), join(dataDir, READY));
  } finally {
    await discard(WRITING);
  }
}

/** Call with the database closed. What was there is set aside, never deleted. Says whether it did anything. */
export async function finishRestore(dataDir: string, now: string): Promise<boolean> {
  const at = (...path: string[]): string => join(dataDir, ...path);
  if (existsSync(at(READY))) {
    await mkdir(at(READY, 'replaced'), OWNER_ONLY);
    for (const name of REPLACED)
      await rename(at(name), at(READY, 'replaced', name)).catch(ifAbsent(undefined));
    await rename(at(READY), at(PLACING));
  }
  if (!existsSync(at(PLACING))) return false;

  let aside = `replaced-${now.replace(/\D/g, '')}`;
  while (existsSync(at(aside))) aside += '-';
  for (const name of await readdir(at(PLACING)))
    await rename(at(PLACING, name), at(name === 'replaced' ? aside : name));
  await rmdir(at(PLACING));
  return true;
}
