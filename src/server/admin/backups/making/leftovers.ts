// Unencrypted copies of the data become ordinary backups, which can be restored and are rotated.
import { existsSync, statSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { BackupReason } from '@shared/admin';
import { rename } from '@shared/node/whole-files';
import { countIn, faultOf, ifAbsent, OWNER_ONLY, sqliteFileIn } from '@server/platform';
import { takeOut } from '../second-place/copying';
import { backupFoldersOf, readBackupSettings } from '../settings';
import { backupsIn, DUMP_FILE, SQLITE_FILES } from '../shelf';
import { makeBackup, type Premises } from './make';
import { discardCopy } from './write';

const SET_ASIDE = /^(replaced|moved)-(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)-*$/;

export function newAsideIn(dataDir: string, why: 'replaced' | 'moved', now: string): string {
  let aside = join(dataDir, `${why}-${now.replace(/\D/g, '')}`);
  while (existsSync(aside)) aside += '-';
  return aside;
}

/** Call with the database closed. */
export async function moveSqlite(dataDir: string, aside: string): Promise<void> {
  await mkdir(aside, OWNER_ONLY);
  await rm(`${sqliteFileIn(dataDir)}-shm`, { force: true });
  for (const name of SQLITE_FILES)
    await rename(join(dataDir, name), join(aside, name)).catch(ifAbsent(undefined));
}

/** Undefined where nothing was ever set up. */
function reasonToKeep(source: string, ifSound: BackupReason): BackupReason | undefined {
  if (existsSync(join(source, DUMP_FILE))) return ifSound;
  const file = sqliteFileIn(source);
  const sizes = SQLITE_FILES.map((name) => statSync(join(source, name), { throwIfNoEntry: false }));
  const hasFiles = existsSync(join(source, 'files'));
  if (!sizes[0]?.size) return hasFiles || sizes.some((part) => part?.size) ? 'damaged' : undefined;
  if (faultOf(file, 'integrity_check')) return 'damaged';
  if (countIn(file, 'account') > 0) return ifSound;
  return hasFiles ? 'damaged' : undefined;
}

/** What a restore replaced, or a move to PostgreSQL left behind. */
export async function shelveAsides(premises: Premises): Promise<void> {
  for (const name of (await readdir(premises.dataDir)).toSorted()) {
    if (!SET_ASIDE.test(name)) continue;
    const source = join(premises.dataDir, name);
    const reason = reasonToKeep(source, name.startsWith('moved') ? 'move' : 'restore');
    const asOf = { createTime: name.replace(SET_ASIDE, '$2-$3-$4 $5:$6:$7') };
    if (reason) await makeBackup({ ...premises, reason, source, asOf });
    await rm(source, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** This installation's unencrypted backups. One that fails its check is left as it is. */
export async function encryptPlainBackups(premises: Premises): Promise<void> {
  const { dataDir, now, signal } = premises;
  const { owner } = await readBackupSettings(dataDir);
  for (const old of await backupsIn(await backupFoldersOf(dataDir), now)) {
    const { place: source, reason, entries } = old;
    if (old.proof || old.owner !== owner || !existsSync(source)) continue;
    try {
      for (const entry of entries) await takeOut({ place: source, key: undefined, signal }, entry);
    } catch {
      continue;
    }
    await makeBackup({ ...premises, reason, source, asOf: old, folders: [dirname(source)] });
    // Rotation may have taken it already.
    await discardCopy(old).catch(ifAbsent(undefined));
  }
}
