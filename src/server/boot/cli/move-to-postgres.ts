import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { timestampOf } from '@shared/platform';
import {
  batchesOf,
  copiedTables,
  digestTables,
  insertRows,
  migrate,
  nameOfDatabase,
  openPostgres,
  requireUnused,
  sqliteFileIn,
  StartupError,
  tableNames,
  type Db,
  type TableDigest,
} from '@server/platform';
import { changeBackupSettings, moveSqlite, newAsideIn } from '@server/admin';
import { openCurrent } from '../storage';

const onError = console.error;

/** Copies every table in one transaction, which commits only if each reads back the same. */
export async function moveToPostgres(dataDir: string, url: string): Promise<TableDigest[]> {
  const file = sqliteFileIn(dataDir);
  const target = openPostgres(url, onError);
  try {
    await migrate(target);
    await requireVacant(target.db);
    if (!existsSync(file)) throw new StartupError(`There is no SQLite database in ${dataDir}`);
    // Or a desk could go on taking money into the copy that is about to be left behind.
    requireUnused(file);
    const tables = await copyFrom(dataDir, url, target.db);
    await moveSqlite(dataDir, newAsideIn(dataDir, 'moved', timestampOf(Date.now())));
    // Opening the folder makes a backup of what was set aside.
    await (await openCurrent({ dataDir, databaseUrl: url }, { onError })).db.destroy();
    return tables;
  } finally {
    await target.db.destroy();
  }
}

async function copyFrom(dataDir: string, url: string, target: Db): Promise<TableDigest[]> {
  await changeBackupSettings(dataDir, { postgres: undefined });
  const source = await openCurrent({ dataDir }, { onError });
  try {
    return await source.transact((from) =>
      target.transaction().execute(async (to) => {
        const tables = await copy(from, to);
        // Before the commit, so that at no moment could both be served.
        await changeBackupSettings(dataDir, { postgres: nameOfDatabase(url) });
        return tables;
      }),
    );
  } finally {
    await source.db.destroy();
  }
}

async function requireVacant(db: Db): Promise<void> {
  if (await db.selectFrom('account').select('id').limit(1).executeTakeFirst())
    throw new StartupError('That PostgreSQL database already holds an organisation.');
}

async function copy(from: Db, to: Db): Promise<TableDigest[]> {
  const everyTable = sql.join(tableNames().map((table) => sql.table(table)));
  await sql`lock ${everyTable}`.execute(to);
  await requireVacant(to);
  // A server that was started on it has left its menus and dictionaries.
  await sql`truncate ${everyTable}`.execute(to);

  await withoutForeignKeys(to, async () => {
    for (const table of copiedTables()) {
      for await (const rows of batchesOf(from, 'sqlite', table))
        await insertRows(to, table, rows as never);
    }
  });

  const [ours, theirs] = [await digestTables(from, 'sqlite'), await digestTables(to, 'postgres')];
  const differing = ours.find((digest, at) => !isDeepStrictEqual(digest, theirs[at]));
  if (differing)
    throw new StartupError(`Table ${differing.table} did not arrive whole. Nothing was kept.`);
  await sql`analyze ${everyTable}`.execute(to);
  return ours;
}

/** Tables refer to each other in circles, so no order would do. Putting a key back checks every row. */
export async function withoutForeignKeys(db: Db, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await sql<{ table: string; name: string; definition: string }>`
    select relname as "table", conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and pg_table_is_visible(conrelid) and relname = any(${tableNames()})`.execute(
    db,
  );
  for (const { table, name } of keys)
    await sql`alter table ${sql.table(table)} drop constraint ${sql.id(name)}`.execute(db);
  await work();
  for (const { table, name, definition } of keys) {
    await sql`alter table ${sql.table(table)}
      add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(db);
  }
}
