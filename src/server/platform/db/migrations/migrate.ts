import { migrations } from '.';
import { sql } from 'kysely';
import { StartupError } from '../../http/refusal';
import type { Database } from '../database';
import { schemaFor } from './schema';

const MIGRATION_LOCK = 20_260_001;

/** Brings the schema up to date in one transaction: all of it happens, or none. */
export async function migrate(
  { db: root, dialect }: Database,
  upTo = migrations.length,
): Promise<void> {
  await root.transaction().execute(async (db) => {
    if (dialect === 'postgres') {
      await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
    }
    await sql`create table if not exists migration (version integer primary key)`.execute(db);
    const applied = await db.selectFrom('migration').select('version').execute();
    const current = Math.max(0, ...applied.map(({ version }) => version));
    if (current > migrations.length) {
      throw new StartupError(
        `这份数据由更新版本的程序写入（数据版本 ${current}，本程序支持到 ${migrations.length}），请先升级程序。数据未被改动。`,
      );
    }

    for (const [index, migration] of migrations.slice(0, upTo).entries()) {
      if (index < current) continue;
      for (const statement of migration(schemaFor(dialect)).flat()) {
        await sql.raw(statement).execute(db);
      }
      await db
        .insertInto('migration')
        .values({ version: index + 1 })
        .execute();
    }
  });
}

/** 0 for a database that has never been migrated. */
export async function schemaVersionOn({ db, dialect }: Database): Promise<number> {
  const lookUp =
    dialect === 'sqlite'
      ? sql`select 1 from sqlite_schema where name = 'migration'`
      : sql`select 1 where to_regclass('migration') is not null`;
  if ((await lookUp.execute(db)).rows.length === 0) return 0;
  return (await db.selectFrom('migration').select('version').execute()).length;
}
