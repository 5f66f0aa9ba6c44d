import { Kysely, sql } from 'kysely';
import pRetry, { type RetryContext } from 'p-retry';
import pg from 'pg';
import type { Database } from '../database';
import type { Tables } from '../tables';
import { dialectOf } from './dialect';
import { PostgresPool } from './pool';
import { PostgresRelay } from './relay';
import { routeOf } from './tls';

const MOST_READERS = 7;
/** Apart from the readers, so as not to queue behind them, and few, or most would clash and run again. */
const MOST_WRITERS = 3;
const MAX_ATTEMPTS = 60;
const MAX_PAUSE_MS = 100;
const SERIALIZATION_FAILURE = '40001';
const DEADLOCK = '40P01';
const UNIQUE_VIOLATION = '23505';

export function openPostgres(url: string, onError: (error: unknown) => void): Database {
  const route = routeOf(url);
  const openPool = (max: number): PostgresPool => new PostgresPool(route, max, onError);
  const readers = openPool(MOST_READERS);
  const writers = new Kysely<Tables>({ dialect: dialectOf(openPool(MOST_WRITERS)) });
  const db = new Kysely<Tables>({ dialect: dialectOf(readers, () => writers.destroy()) });

  const transact: Database['transact'] = (work) =>
    pRetry(() => writers.transaction().setIsolationLevel('serializable').execute(work), {
      retries: MAX_ATTEMPTS - 1,
      minTimeout: 1,
      maxTimeout: MAX_PAUSE_MS,
      randomize: true,
      shouldRetry: isWorthRetrying,
    });

  const relay = new PostgresRelay(readers, openPool(1), onError);
  const takeStock = (): Promise<unknown> => sql`vacuum analyze`.execute(db);
  return { dialect: 'postgres', db, relay, takeStock, transact };
}

function isWorthRetrying({ error, attemptNumber }: RetryContext): boolean {
  if (!(error instanceof pg.DatabaseError)) return false;
  // A lost race can also surface as a duplicate key; run again, the handler sees the winner's row.
  if (error.code === UNIQUE_VIOLATION) return attemptNumber < MAX_ATTEMPTS / 2;
  return error.code === SERIALIZATION_FAILURE || error.code === DEADLOCK;
}
