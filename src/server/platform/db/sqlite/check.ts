// Looking at a SQLite file without changing it.
import { existsSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { StartupError } from '../../http/refusal';
import { loadDriver } from './driver';

const DAMAGE = /malformed|not a database|corrupt/i;

export function readSqlite<Result>(
  file: string,
  read: (connection: DatabaseSync) => Result,
): Result {
  // A crash during the switch to WAL leaves a journal, and nothing can be read until it is rolled back.
  const readOnly = !existsSync(`${file}-journal`);
  const connection = new (loadDriver().DatabaseSync)(file, { readOnly });
  try {
    connection.exec('pragma busy_timeout = 5000');
    return read(connection);
  } finally {
    connection.close();
  }
}

const valueOf = (file: string, sql: string): unknown =>
  readSqlite(file, (connection) => Object.values(connection.prepare(sql).all()[0] ?? {})[0]);

/** What one of SQLite's own checks finds wrong, if anything. A file that is merely out of reach throws. */
export function faultOf(file: string, check: string): string | undefined {
  try {
    const verdict = String(valueOf(file, `pragma ${check}`));
    return verdict === 'ok' ? undefined : verdict;
  } catch (error) {
    if (DAMAGE.test(String(error))) return String(error);
    throw error;
  }
}

export function countIn(file: string, table: 'account' | 'migration'): number {
  const isThere = valueOf(file, `select 1 from sqlite_schema where name = '${table}'`);
  return isThere ? Number(valueOf(file, `select count(*) from ${table}`)) : 0;
}

export const schemaVersionOf = (file: string): number => countIn(file, 'migration');

export function holdsDepartment(file: string, id: string): boolean {
  if (faultOf(file, 'quick_check(migration)') || schemaVersionOf(file) === 0) return false;
  const lookUp = 'select 1 from department where id = ?';
  return readSqlite(file, (connection) => connection.prepare(lookUp).all(id).length > 0);
}

export const IN_USE = 'The data is in use. Quit the app or stop the server first.';

function faultIn(connection: DatabaseSync, sql: string): string {
  try {
    connection.exec(sql);
    return '';
  } catch (error) {
    return String(error);
  }
}

/** Refuses while another process has the database open, be it sound or damaged. */
export function requireUnused(file: string): void {
  if (!existsSync(file)) return;
  const touch = 'pragma schema_version';
  const probe = new (loadDriver().DatabaseSync)(file);
  const fault = faultIn(
    probe,
    `${touch}; pragma locking_mode = exclusive; begin exclusive; rollback`,
  );
  faultIn(probe, `pragma locking_mode = normal; ${touch}`);
  // The last connection to close would write the log into the file, unless it is only a reader.
  readSqlite(file, (reader) => {
    faultIn(reader, touch);
    probe.close();
  });
  if (fault && !DAMAGE.test(fault)) throw new StartupError(IN_USE);
}
