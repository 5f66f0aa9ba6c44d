import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { timestampOf } from '@shared/time';
import { makeBackup } from '../backups/make';
import { stageRestore, unlock } from '../backups/restore';
import { backupsIn } from '../backups/shelf';
import { sqliteFileIn } from '../db/sqlite';
import { requireUnused } from '../db/sqlite-check';
import { OWNER_ONLY } from '../files/disk';
import { StartupError } from '../refusal';
import { openCurrent, type Storage } from '../storage';
import { typedPath } from './flags';

function sqliteOnly({ dataDir, databaseUrl }: Storage): string {
  if (databaseUrl) throw new StartupError('For PostgreSQL, use pg_dump and pg_restore.');
  return dataDir;
}

export async function backUp(storage: Storage, to: string | undefined): Promise<void> {
  const dataDir = sqliteOnly(storage);
  if (!existsSync(sqliteFileIn(dataDir))) throw new StartupError(`There is no data in ${dataDir}`);
  const place = await makeBackup({
    dataDir,
    builtDir: import.meta.dirname,
    folder: to && typedPath(to),
    reason: 'manual',
    now: timestampOf(Date.now()),
  });
  console.log(`Backed up to ${place}, and checked`);
}

export async function restore(storage: Storage, from: string): Promise<void> {
  const dataDir = sqliteOnly(storage);
  const [backup] = await backupsIn(typedPath(from));
  if (!backup) throw new StartupError(`There is no backup in ${from}`);
  const passphrase = process.env['CAMPUS_DESK_PASSPHRASE'];
  if (backup.lock && !passphrase)
    throw new StartupError(
      'That backup is encrypted. Put its passphrase in CAMPUS_DESK_PASSPHRASE.',
    );
  const vault = await unlock(backup, passphrase);

  await mkdir(dataDir, OWNER_ONLY);
  requireUnused(sqliteFileIn(dataDir));
  await stageRestore(dataDir, backup, vault);
  await (await openCurrent(storage, { onError: console.error })).db.destroy();
  console.log(
    `Restored the backup of ${backup.createTime}. What it replaced is kept in ${dataDir}`,
  );
}
