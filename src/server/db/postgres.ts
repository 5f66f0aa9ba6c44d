import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database } from './database';
import { PostgresRelay } from './postgres-relay';
import type { Db, Tables } from './tables';

const MAX_ATTEMPTS = 60;
const MAX_PAUSE_MS = 200;
const SERIALIZATION_FAILURE = '40001';
const DEADLOCK = '40P01';
const UNIQUE_VIOLATION = '23505';

export function openPostgres(url: string, onError: (error: unknown) => void): Database {
  // COUNT and SUM would arrive as strings. Ours stay far below 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // Unheard, a dropped connection would end the process, whether it was idle or in use.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', onError));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  async function transact<T>(work: (db: Db) => Promise<T>, attempt = 1): Promise<T> {
    try {
      return await db.transaction().setIsolationLevel('serializable').execute(work);
    } catch (error) {
      if (!isWorthRetrying(error, attempt)) throw error;
      await sleep(Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS));
      return transact(work, attempt + 1);
    }
  }

  return { dialect: 'postgres', db, relay: new PostgresRelay(pool, onError), transact };
}

function isWorthRetrying(error: unknown, attempt: number): boolean {
  if (!(error instanceof pg.DatabaseError)) return false;
  // A lost race can also surface as a duplicate key; run again, the handler sees the winner's row.
  if (error.code === UNIQUE_VIOLATION) return attempt < MAX_ATTEMPTS / 2;
  return (
    (error.code === SERIALIZATION_FAILURE || error.code === DEADLOCK) && attempt < MAX_ATTEMPTS
  );
}
