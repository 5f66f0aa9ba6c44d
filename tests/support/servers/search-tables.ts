import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tableNames, type Db } from '@server/platform';

/** The tables in which any of the texts is to be found. */
export async function tablesHolding(db: Db, ...texts: string[]) {
  const found = [];
  for (const table of tableNames()) {
    const rows = JSON.stringify(await db.selectFrom(table).selectAll().execute());
    if (texts.some((text) => rows.includes(text))) found.push(table);
  }
  return found;
}

/** SQLite's files in whose bytes, free pages and all, any of the texts is to be found. */
export async function databaseFilesHolding(dataDir: string, ...texts: string[]) {
  const found = [];
  for (const name of (await readdir(dataDir)).filter((file) => /\.sqlite(-wal)?$/.test(file))) {
    const bytes = await readFile(join(dataDir, name));
    if (texts.some((text) => bytes.includes(text))) found.push(name);
  }
  return found;
}
