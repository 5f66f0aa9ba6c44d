// A restore is laid out and checked beside the data, and takes its place at the next start.
// Its folder is renamed at each stage, so one that is cut off by a crash goes on from there.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { rename } from '@shared/node/whole-files';
import {
  dropOldCopies,
  dump,
  ifAbsent,
  load,
  migrations,
  OWNER_ONLY,
  Refusal,
  runHooks,
  writePrivateJson,
  type Database,
  type Storage,
} from '@server/platform';
import { moveSqlite, newAsideIn } from '../making/leftovers';
import { changeKeyring } from '../sealing/keyring';
import type { Opened } from '../sealing/locks';
import { takeOut } from '../second-place/copying';
import { backupFoldersOf, changeBackupSettings } from '../settings';
import { DUMP_FILE, isOfPostgres, type Shelved } from '../shelf';
import { keepPromises, knowsOf, type RestoreOrder, type Restorer } from './keep-promises';
import { promisesIn } from './promise-files';
import { readPromises } from './promises';

const [WRITING, READY, PLACING] = ['restore-writing', 'restore-ready', 'restore-placing'];
const [ORDER, REPLACED] = ['order.json', 'replaced'];

export interface Restore extends Storage {
  /** Of one backup; a later one serves if an earlier is spoilt. */
  copies: readonly [Shelved, ...Shelved[]];
  opened: Opened;
  by: Restorer;
  /** What is being replaced, if it can be read. */
  live: Database | undefined;
  now: string;
  signal?: AbortSignal;
}

/** On the disk, so that every process of a server knows. */
export const isRestoring = (dataDir: string): boolean =>
  [WRITING, READY, PLACING].some((stage) => existsSync(join(dataDir, stage)));

const discard = (dataDir: string, stage: string): Promise<void> =>
  rm(join(dataDir, stage), { recursive: true, force: true, maxRetries: 3 });

export function requireRestorable(backup: Shelved, { databaseUrl }: Storage): void {
  if (backup.schemaVersion > migrations.length)
    throw new Refusal('这份备份由更新版本的程序写入，请先升级程序');
  if (isOfPostgres(backup) && !databaseUrl)
    throw new Refusal('这是 PostgreSQL 的备份，只能恢复到使用 PostgreSQL 的服务器');
  if (!isOfPostgres(backup) && databaseUrl)
    throw new Refusal('这是 SQLite 的备份。请先恢复到另一个空的数据文件夹，再迁移到 PostgreSQL');
}

async function layOut(restore: Restore, [copy, next, ...others]: Restore['copies']): Promise<void> {
  const { dataDir, opened, signal } = restore;
  try {
    const vault = { place: copy.place, key: opened.keys[0], signal };
    for (const entry of copy.entries)
      await takeOut(vault, entry, join(dataDir, WRITING, entry.path));
  } catch (error) {
    if (!next) throw error;
    for (const name of await readdir(join(dataDir, WRITING)))
      await discard(dataDir, join(WRITING, name));
    await layOut(restore, [next, ...others]);
  }
}

async function orderFor(restore: Restore, keys: readonly string[]): Promise<RestoreOrder> {
  const { dataDir, live, by, copies } = restore;
  const [{ owner, serial, createTime, place }] = copies;
  const backup = { owner, serial, createTime };
  const filed = await promisesIn([...(await backupFoldersOf(dataDir)), dirname(place)], keys);
  const order = { id: randomUUID(), by, backup, promises: filed };
  if (!live) return order;
  return live.transact(async (db) => {
    const present = await readPromises(db, dataDir);
    if (!present) return order;
    const promises = [present, ...filed];
    if (!knowsOf(backup, present)) return { ...order, promises };
    const imported = await runHooks('countersSince', db, createTime);
    const counters = [...(await db.selectFrom('counter').selectAll().execute()), ...imported];
    return { ...order, promises, counters };
  });
}

/** From its first moment nothing more is written to the live data. If it fails, that is as it was. */
export async function stageRestore(restore: Restore): Promise<void> {
  const { dataDir, databaseUrl, opened, live, now } = restore;
  const at = (...path: string[]): string => join(dataDir, ...path);
  // One that stuck half-way holds the only copy of the data that it has moved.
  await placeRestore(restore, now);
  await discard(dataDir, PLACING);
  await mkdir(at(WRITING), OWNER_ONLY);
  try {
    await layOut(restore, restore.copies);
    // On a new computer, the same code goes on opening the backups, and the services keep their secrets.
    const { keys } = await changeKeyring(dataDir, (own) => ({
      recoveryCode: own.recoveryCode ?? opened.recoveryCode,
      passphrase: own.passphrase ?? opened.passphrase,
      keys: [...own.keys, ...opened.keys.filter((key) => !own.keys.includes(key))],
    }));
    await writePrivateJson(at(WRITING, ORDER), await orderFor(restore, keys));
    await mkdir(at(WRITING, REPLACED), OWNER_ONLY);
    if (databaseUrl && live) await dump(databaseUrl, at(WRITING, REPLACED, DUMP_FILE));
    await rename(at(WRITING), at(READY));
  } finally {
    await discard(dataDir, WRITING);
  }
  // PostgreSQL may refuse, and that is better heard now than at the next start.
  if (databaseUrl)
    await loadDump(dataDir, databaseUrl).catch(async (error: unknown) => {
      // Kept, in case the line broke only after the commit.
      await rename(at(READY, REPLACED), newAsideIn(dataDir, 'replaced', now));
      await discard(dataDir, READY);
      throw error;
    });
  // The restored data is due a backup of its own, and desks may now be told why their logins ended.
  await changeBackupSettings(dataDir, {
    restoreTime: now,
    lastFirstTime: undefined,
    lastSecondTime: undefined,
  });
}

async function loadDump(dataDir: string, databaseUrl: string): Promise<void> {
  const file = join(dataDir, READY, DUMP_FILE);
  if (!existsSync(file)) return;
  await load(databaseUrl, file);
  await rm(file);
}

/** Call with SQLite closed. What was there is set aside, to be made into a backup. */
export async function placeRestore({ dataDir, databaseUrl }: Storage, now: string): Promise<void> {
  const at = (...path: string[]): string => join(dataDir, ...path);
  await discard(dataDir, WRITING);
  if (existsSync(at(READY))) {
    await (databaseUrl ? loadDump(dataDir, databaseUrl) : moveSqlite(dataDir, at(READY, REPLACED)));
    await rename(at('files'), at(READY, REPLACED, 'files')).catch(ifAbsent(undefined));
    await rename(at(READY), at(PLACING));
  }
  for (const name of await readdir(at(PLACING)).catch(ifAbsent([]))) {
    const target = name === REPLACED ? newAsideIn(dataDir, 'replaced', now) : at(name);
    if (name !== ORDER) await rename(at(PLACING, name), target);
  }
}

/** Once the restored database has been migrated. */
export async function completeRestore(
  database: Database,
  dataDir: string,
  now: string,
): Promise<void> {
  const text = await readFile(join(dataDir, PLACING, ORDER), 'utf8').catch(ifAbsent(''));
  if (text) {
    const order = JSON.parse(text) as RestoreOrder;
    await database.transact((db) => keepPromises(db, order, now));
    // A backup of format 1 has stray copies of rows in its pages.
    if (order.backup.serial === 0) await sql`vacuum`.execute(database.db);
    await dropOldCopies(database);
  }
  await discard(dataDir, PLACING);
}
