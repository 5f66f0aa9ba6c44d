// Migrating is half of a server's start, so each worker does it once and copies the result.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { installCatalog, installDictionaries, sqliteFileIn } from '@server/platform';
import { openCurrent } from '@server/boot/storage';
import { createStorage } from './storage';

async function makeTemplate() {
  const now = '2026-09-05 07:30:00';
  const storage = await createStorage();
  const { db, relay, transact } = await openCurrent(storage, { onError: console.error });
  await transact(async (inside) => {
    await installCatalog({ db: inside, now, changes: [] });
    await installDictionaries({ db: inside, now, changes: [] });
  });
  if (!storage.databaseUrl) await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await relay?.close();
  await db.destroy();
  const made = storage.databaseUrl
    ? { database: new URL(storage.databaseUrl).pathname.slice(1) }
    : { file: await readFile(sqliteFileIn(storage.dataDir)) };
  await rm(storage.dataDir, { recursive: true });
  return made;
}

let template: ReturnType<typeof makeTemplate> | undefined;

/** Storage with the schema, the menus and the dictionaries, and no organisation. */
export async function createMigratedStorage() {
  const { database, file } = await (template ??= makeTemplate());
  const storage = await createStorage(database);
  if (file) await writeFile(sqliteFileIn(storage.dataDir), file);
  return storage;
}
