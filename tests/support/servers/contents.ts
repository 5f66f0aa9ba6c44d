import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { digestTables, rolledBack, type Database } from '@server/platform';

/** Without the clock's mark, which moves on by itself. */
export const recordsOf = (database: Database) =>
  rolledBack(database, async (db) => {
    await db.deleteFrom('setting').where('name', '=', 'clockMark').execute();
    return digestTables(db, database.dialect);
  });

/** The SHA-256 of every file under a folder, by its path there. */
export async function filesIn(folder: string) {
  const hashes: Record<string, string> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (!entry.isFile()) continue;
    hashes[relative(folder, file)] = createHash('sha256')
      .update(await readFile(file))
      .digest('hex');
  }
  return hashes;
}
