import './areas';
import { mkdir } from 'node:fs/promises';
import { timestampOf, type Clock } from '@shared/platform';
import {
  closeToOthers,
  exclusively,
  migrate,
  openPostgres,
  openSqlite,
  OWNER_ONLY,
  sqliteFileIn,
  type Database,
  type Storage,
} from '@server/platform';
import {
  completeRestore,
  DamagedData,
  guardData,
  isDamaged,
  isRestoring,
  placeRestore,
  requireRightDatabase,
  shelveAsides,
} from '@server/admin';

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
  { dataDir, databaseUrl }: Storage,
  { onError, clock = Date.now, builtDir = import.meta.dirname }: Options,
): Promise<Database> {
  const [storage, now] = [{ dataDir, databaseUrl }, timestampOf(clock())];
  await mkdir(dataDir, OWNER_ONLY);
  await requireRightDatabase(storage);
  if (!databaseUrl) {
    await placeRestore(storage, now);
    if (await isDamaged(dataDir)) throw new DamagedData(storage);
  }

  const database = openDatabase(storage, onError);
  const premises = { ...storage, database, builtDir, now };
  try {
    await exclusively(database, 'restore', async () => {
      if (databaseUrl) await placeRestore(storage, now);
      await guardData(premises, isRestoring(dataDir));
      await migrate(database);
      await completeRestore(database, dataDir, now);
      // Neither a full disk nor a drive without permissions is a reason to keep the desks waiting.
      await shelveAsides(premises).catch(onError);
      await closeToOthers(dataDir).catch(onError);
    });
    return database;
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}
