// Checks that come before anything is written: the data must be this folder's, sound, and safe from its migration.
import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  faultOf,
  headOfficeOf,
  holdsDepartment,
  ifAbsent,
  migrations,
  nameOfDatabase,
  requireUnused,
  schemaVersionOn,
  sqliteFileIn,
  StartupError,
  type Storage,
} from '@server/platform';
import { reasonOf } from './failures';
import { moveSqlite, newAsideIn } from './making/leftovers';
import { makeBackup, type Premises } from './making/make';
import { changeKeyring, keyringFileIn, storedKeyring } from './sealing/keyring';
import {
  changeBackupSettings,
  firstFolderIn,
  readBackupSettings,
  storedBackupSettings,
} from './settings';
import { backupsIn } from './shelf';

// Reading every page of more would hold up each launch; the daily backup reads them all anyway.
const ALWAYS_CHECKED_BYTES = 256 * 1024 * 1024;

export class DamagedData extends StartupError {
  constructor({ dataDir, databaseUrl }: Storage) {
    const fact = databaseUrl
      ? `数据文件夹 ${dataDir} 属于一个已建立的机构，数据库 ${nameOfDatabase(databaseUrl)} 里却没有它`
      : `数据文件夹 ${dataDir} 里的数据库已损坏或丢失`;
    super(`${fact}。程序没有改动它，可以从备份恢复。如果确实要从头开始，请先把这个文件夹移走。`);
  }
}

/** By several signs, since what took the database may have taken some of them. */
async function hasHeldData(dataDir: string): Promise<boolean> {
  if ((await readBackupSettings(dataDir)).lastGoodTime) return true;
  for (const folder of [firstFolderIn(dataDir), join(dataDir, 'files')])
    if ((await readdir(folder).catch(ifAbsent([]))).length > 0) return true;
  return false;
}

export async function isDamaged(dataDir: string): Promise<boolean> {
  const file = sqliteFileIn(dataDir);
  const found = statSync(file, { throwIfNoEntry: false });
  // SQLite would take either for a new one, and the wizard would offer to start from nothing.
  if (!found) return hasHeldData(dataDir);
  if (found.size === 0) return true;
  const wasCutOff = existsSync(`${file}-wal`);
  const check =
    found.size <= ALWAYS_CHECKED_BYTES || wasCutOff ? 'quick_check' : 'quick_check(migration)';
  return faultOf(file, check) !== undefined;
}

export async function requireRightDatabase({ dataDir, databaseUrl }: Storage): Promise<void> {
  const { postgres } = await readBackupSettings(dataDir);
  if (postgres && !databaseUrl && (await hasHeldData(dataDir)))
    throw new StartupError(
      `数据文件夹 ${dataDir} 的数据在 PostgreSQL 数据库 ${postgres} 里，请用 --db 或 CAMPUS_DESK_DB 指明它。`,
    );
}

/** Each file is mended from its spare. Where both are gone, the home page says so until it is seen to. */
async function mendSettings({ dataDir, now }: Premises, areExpected: boolean): Promise<void> {
  const settings = await storedBackupSettings(dataDir);
  const areKeysLost =
    !(await storedKeyring(dataDir)) &&
    (existsSync(keyringFileIn(dataDir)) || Boolean(settings?.serial));
  const [latest] = settings ? [] : await backupsIn([firstFolderIn(dataDir)], now);
  await changeKeyring(dataDir, () => ({}));
  await changeBackupSettings(dataDir, {
    secret: undefined,
    ...(latest && { owner: latest.owner, serial: latest.serial }),
    ...((areKeysLost || latest || (!settings && areExpected)) && { wasLost: true }),
  });
}

/** The SQLite file that PostgreSQL's records came from must never be served again. */
async function noteDatabase(premises: Premises, headOfficeId: string | undefined): Promise<void> {
  const { dataDir, databaseUrl, now } = premises;
  const file = sqliteFileIn(dataDir);
  if (databaseUrl && existsSync(file)) {
    requireUnused(file);
    // Another organisation's is not ours to retire.
    if (!headOfficeId || !holdsDepartment(file, headOfficeId)) return;
    await moveSqlite(dataDir, newAsideIn(dataDir, 'moved', now));
  }
  await changeBackupSettings(dataDir, { postgres: databaseUrl && nameOfDatabase(databaseUrl) });
}

/** A restore that is being completed has its backup already. */
export async function guardData(premises: Premises, isRestored: boolean): Promise<void> {
  const { database, dataDir, databaseUrl } = premises;
  const version = await schemaVersionOn(database);
  if (version > migrations.length) return;
  const headOffice = version > 0 ? await headOfficeOf(database.db) : undefined;
  if (!headOffice && (await hasHeldData(dataDir))) throw new DamagedData(premises);
  await mendSettings(premises, Boolean(headOffice) && !databaseUrl);
  await noteDatabase(premises, headOffice?.id);

  if (!headOffice || isRestored || version === migrations.length) return;
  await makeBackup({ ...premises, reason: 'upgrade' }).catch((error: unknown) => {
    throw new StartupError(`升级数据之前须先备份，但备份失败：${reasonOf(error)}。数据未被改动。`);
  });
}
