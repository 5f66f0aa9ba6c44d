import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, sql } from 'kysely';
import pg from 'pg';
import type { Database } from './database';
import { dialectOf } from './postgres-dialect';
import { PostgresRelay } from './postgres-relay';
import type { Db, Tables } from './tables';

const MOST_READERS = 7;
/** Apart from the readers, so as not to queue behind them, and few, or most would clash and run again. */
const MOST_WRITERS = 3;
const MAX_ATTEMPTS = 60;
const MAX_PAUSE_MS = 200;
const SERIALIZATION_FAILURE = '40001';
const DEADLOCK = '40P01';
const UNIQUE_VIOLATION = '23505';

function openPool(url: string, max: number, onError: (error: unknown) => void): pg.Pool {
  // COUNT and SUM would arrive as strings. Ours stay far below 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString: url, types, max, connectionTimeoutMillis: 10_000 });
  // Unheard, a dropped connection would end the process, whether it was idle or in use.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', onError));
  return pool;
}

export function openPostgres(url: string, onError: (error: unknown) => void): Database {
  const readers = openPool(url, MOST_READERS, onError);
  const writers = new Kysely<Tables>({ dialect: dialectOf(openPool(url, MOST_WRITERS, onError)) });
  const db = new Kysely<Tables>({ dialect: dialectOf(readers, () => writers.destroy()) });

  async function transact<T>(work: (db: Db) => Promise<T>, attempt = 1): Promise<T> {
    try {
      return await writers.transaction().setIsolationLevel('serializable').execute(work);
    } catch (error) {
      if (!isWorthRetrying(error, attempt)) throw error;
      await sleep(Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS));
      return transact(work, attempt + 1);
    }
  }

  const relay = new PostgresRelay(readers, onError);
  const takeStock = (): Promise<unknown> => sql`vacuum analyze`.execute(db);
  return { dialect: 'postgres', db, relay, takeStock, transact };
}

function isWorthRetrying(error: unknown, attempt: number): boolean {
  if (!(error instanceof pg.DatabaseError)) return false;
  // A lost race can also surface as a duplicate key; run again, the handler sees the winner's row.
  if (error.code === UNIQUE_VIOLATION) return attempt < MAX_ATTEMPTS / 2;
  return (
    (error.code === SERIALIZATION_FAILURE || error.code === DEADLOCK) && attempt < MAX_ATTEMPTS
  );
}
