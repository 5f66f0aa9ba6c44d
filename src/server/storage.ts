import { mkdir } from 'node:fs/promises';
import { timestampOf, type Clock } from '@shared/time';
import { guardData } from './backups/before-start';
import { finishRestore } from './backups/restore';
import { changeBackupSettings } from './backups/settings';
import type { Database } from './db/database';
import { migrate } from './db/migrate';
import { openPostgres } from './db/postgres';
import { openSqlite, sqliteFileIn } from './db/sqlite';
import { OWNER_ONLY } from './files/disk';

export interface Storage {
  dataDir: string;
  /** A PostgreSQL URL; without one, the data is a SQLite file in `dataDir`. */
  databaseUrl?: string;
}

interface Options {
  onError: (error: unknown) => void;
  clock?: Clock;
  builtDir?: string;
}

/** As it is, whatever its schema. */
export function openDatabase(
  { dataDir, databaseUrl }: Storage,
  onError: Options['onError'],
): Database {
  return databaseUrl ? openPostgres(databaseUrl, onError) : openSqlite(sqliteFileIn(dataDir));
}

/** Restored if a restore is waiting, checked, backed up if it is old, and migrated. */
export async function openCurrent(
  storage: Storage,
  { onError, clock = Date.now, builtDir = import.meta.dirname }: Options,
): Promise<Database> {
  const { dataDir, databaseUrl } = storage;
  const now = timestampOf(clock());
  await mkdir(dataDir, OWNER_ONLY);
  const wasRestored = !databaseUrl && (await finishRestore(dataDir, now));
  if (!databaseUrl) await guardData({ dataDir, builtDir, now });

  const database = openDatabase(storage, onError);
  try {
    await migrate(database);
    if (wasRestored) {
      // Some have been ended since, and every desk must let go of what it was showing.
      await database.db.deleteFrom('session').execute();
      // It only lets desks say why, so a full disk must not stop the start.
      await changeBackupSettings(dataDir, { restoreTime: now }).catch(onError);
    }
    return database;
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}
