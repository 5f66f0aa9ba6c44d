// The promises are also kept beside the backups, for when the database is damaged or its computer dead.
import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from '@shared/platform';
import { OWNER_ONLY, readPrivateJson, writePrivateJson, type Database } from '@server/platform';
import { keyringOf } from '../sealing/keyring';
import { sealText, unsealText } from '../sealing/sealing';
import { backupFoldersOf, firstFolderIn } from '../settings';
import { readPromises, type Promises } from './promises';

const ENDING = '.promises';
const PromiseFile = z.object({ sealed: z.string() });

export async function writePromiseFiles(database: Database, dataDir: string): Promise<void> {
  const promises = await database.transact((db) => readPromises(db, dataDir));
  if (!promises) return;
  const sealed = await sealText(JSON.stringify(promises), (await keyringOf(dataDir)).keys[0]);
  await mkdir(firstFolderIn(dataDir), OWNER_ONLY);
  for (const folder of await backupFoldersOf(dataDir))
    if (existsSync(folder))
      await writePrivateJson(join(folder, `campus-desk-${promises.owner}${ENDING}`), { sealed });
}

/** Those that the keys open, the latest first. */
export async function promisesIn(folders: string[], keys: readonly string[]): Promise<Promises[]> {
  const found: Promises[] = [];
  for (const folder of new Set(folders)) {
    for (const name of await readdir(folder).catch(() => [])) {
      const file =
        name.endsWith(ENDING) && (await readPrivateJson(join(folder, name), PromiseFile));
      const text = file && (await unsealText(file.sealed, keys));
      if (text) found.push(JSON.parse(text) as Promises);
    }
  }
  return found.toSorted((one, other) => other.serial - one.serial);
}
