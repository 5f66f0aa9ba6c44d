import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { timestampOf } from '@shared/platform';
import { isOfReplacedData } from '@shared/admin';
import {
  exclusively,
  IN_USE,
  isServed,
  organisationNameOf,
  OWNER_ONLY,
  requireUnused,
  schemaVersionOn,
  sqliteFileIn,
  StartupError,
  type Database,
  type Storage,
} from '@server/platform';
import {
  AT_THE_COMPUTER,
  backupsIn,
  DamagedData,
  makeBackup,
  openWithKeyring,
  reasonOf,
  requireRestorable,
  requireRightDatabase,
  stageRestore,
  unlock,
} from '@server/admin';
import { openCurrent, openDatabase } from '../storage';
import { typedPath } from './flags';

const onError = console.error;

async function using<Result>(
  database: Database,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  return work(database).finally(() => database.db.destroy());
}

export async function backUp(storage: Storage, to: string | undefined): Promise<void> {
  const { dataDir, databaseUrl } = storage;
  await requireRightDatabase(storage);
  const nothing = new StartupError(`There is no data in ${dataDir}`);
  if (!existsSync(databaseUrl ? dataDir : sqliteFileIn(dataDir))) throw nothing;
  const { places, failure } = await using(openDatabase(storage, onError), async (database) => {
    if (!(await schemaVersionOn(database)) || !(await organisationNameOf(database.db)))
      throw nothing;
    const premises = { ...storage, database, builtDir: import.meta.dirname };
    const order = { reason: 'manual', folders: to ? [typedPath(to)] : undefined } as const;
    return exclusively(database, 'backup', () =>
      makeBackup({ ...premises, ...order, now: timestampOf(Date.now()) }),
    );
  });
  for (const place of places) console.log(`Backed up to ${place}, and checked`);
  if (failure) throw new StartupError(reasonOf(failure));
}

/** Undefined for data that is damaged, missing or too new to be read. */
async function openLive(storage: Storage): Promise<Database | undefined> {
  const { dataDir, databaseUrl } = storage;
  if (databaseUrl) {
    if (await using(openDatabase(storage, onError), isServed)) throw new StartupError(IN_USE);
  } else requireUnused(sqliteFileIn(dataDir));
  const live = await openCurrent(storage, { onError }).catch((error: unknown) => {
    // A SQLite file is kept whatever is wrong with it; a database must be empty, or be dumped.
    if (error instanceof (databaseUrl ? DamagedData : StartupError)) return undefined;
    throw error;
  });
  if (!live || (await organisationNameOf(live.db))) return live;
  return live.db.destroy().then(() => undefined);
}

export async function restore(storage: Storage, from: string): Promise<void> {
  const [{ dataDir }, now] = [storage, timestampOf(Date.now())];
  const shelved = await backupsIn([typedPath(from)], now);
  const backup = shelved.find((one) => one.place === typedPath(from) || !isOfReplacedData(one));
  if (!backup) throw new StartupError(`There is no backup in ${from}`);
  await requireRightDatabase(storage);
  requireRestorable(backup, storage);
  await mkdir(dataDir, OWNER_ONLY);
  const live = await openLive(storage);
  try {
    const typed = process.env['CAMPUS_DESK_PASSPHRASE'];
    if (!typed && !(await openWithKeyring(backup, dataDir)))
      throw new StartupError(
        'That backup is encrypted. Put its recovery code or passphrase in CAMPUS_DESK_PASSPHRASE.',
      );
    const opened = await unlock(backup, dataDir, typed);
    await stageRestore({ ...storage, copies: [backup], opened, by: AT_THE_COMPUTER, live, now });
  } finally {
    await live?.db.destroy();
  }
  await (await openCurrent(storage, { onError })).db.destroy();
  console.log(`Restored the backup of ${backup.createTime}. What it replaced is now a backup too`);
}
