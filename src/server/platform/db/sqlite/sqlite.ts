import { join } from 'node:path';
import type { DatabaseSync, SQLInputValue } from 'node:sqlite';
import { Kysely, type SqliteDatabase, type SqliteStatement } from 'kysely';
import type { Database } from '../database';
import type { Tables } from '../tables';
import { BulkDialect } from './dialect';
import { loadDriver } from './driver';
import { optimiser } from './statistics';

const MAX_CACHED_STATEMENTS = 500;
const RETURNS_ROWS = /^\s*(select|with|explain|pragma)\b|\breturning\b/i;

export const SQLITE_FILE = 'campus-desk.sqlite';
export const sqliteFileIn = (dataDir: string): string => join(dataDir, SQLITE_FILE);

export function openSqlite(file: string): Database {
  const connection = new (loadDriver().DatabaseSync)(file);
  connection.exec(`
    pragma busy_timeout = 5000;
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma fullfsync = on;
    pragma cache_size = -32000;
    pragma wal_autocheckpoint = 8000;
    pragma journal_size_limit = 67108864;
    pragma temp_store = memory;
    pragma foreign_keys = on;
    pragma secure_delete = on;
    pragma analysis_limit = 2000; -- Also keeps samples, such as names, out of the statistics.
  `);
  // Kysely lends the one connection to one caller at a time, which makes it the single writer.
  const db = new Kysely<Tables>({ dialect: new BulkDialect({ database: adapt(connection) }) });
  const optimiseIfDue = optimiser(connection);
  const transact: Database['transact'] = (work) =>
    db.transaction().execute(async (inside) => {
      const result = await work(inside);
      optimiseIfDue();
      return result;
    });
  return { dialect: 'sqlite', db, transact };
}

function adapt(connection: DatabaseSync): SqliteDatabase {
  const cache = new Map<string, SqliteStatement>();

  function compile(sql: string): SqliteStatement {
    // Taking the write lock at once lets another process wait for it instead of failing midway.
    const statement = connection.prepare(sql === 'begin' ? 'begin immediate' : sql);
    return {
      reader: RETURNS_ROWS.test(sql),
      all: (values) => statement.all(...(values as SQLInputValue[])),
      run(values) {
        try {
          return statement.run(...(values as SQLInputValue[]));
        } catch (error) {
          // On a full disk SQLite has rolled back already, and failing at it again would hide the cause.
          if (sql !== 'rollback' || !/no transaction is active/.test(String(error))) throw error;
          return { changes: 0, lastInsertRowid: 0 };
        }
      },
      iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
    };
  }

  return {
    close: () => connection.close(),
    prepare(sql) {
      if (cache.size >= MAX_CACHED_STATEMENTS) cache.clear();
      const statement = cache.get(sql) ?? compile(sql);
      cache.set(sql, statement);
      return statement;
    },
  };
}
