import type { Db } from './tables';

export type DialectName = 'sqlite' | 'postgres';

export interface Storage {
  dataDir: string;
  /** A PostgreSQL URL; without one, the data is a SQLite file in `dataDir`. */
  databaseUrl?: string;
}

export interface RelayEars {
  onMessage: (message: string) => void;
  /** The line was down for a while, and messages may have been missed. */
  onGap: () => void;
}

/** A line to the other server processes of the same database. */
export interface Relay {
  send(message: string): Promise<void>;
  listen(ears: RelayEars): Promise<void>;
  close(): Promise<void>;
}

/** All that the rest of the server knows of which database it has. */
export interface Database {
  dialect: DialectName;
  db: Db;
  /** SQLite has none: it is served by one process. */
  relay?: Relay;
  /** Tells the planner of a great many new rows at once. SQLite's is told as they come. */
  takeStock?: () => Promise<unknown>;
  /** Runs as if nothing else were running. `work` may be run again, so it must only touch `db`. */
  transact: <T>(work: (db: Db) => Promise<T>) => Promise<T>;
}

/** Finds out what `work` would do, and keeps none of it. */
export async function rolledBack<T>(
  database: Pick<Database, 'transact'>,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  const undo = new Error('Rolled back on purpose');
  let result: T | undefined;
  await database
    .transact(async (db) => {
      result = await work(db);
      throw undo;
    })
    .catch((error: unknown) => {
      if (error !== undo) throw error;
    });
  return result as T;
}

const POSTGRES_FOREIGN_KEY = '23503';

export function isForeignKeyViolation(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // By its text for SQLite, because the driver for Node 20 leaves the code off some errors.
  return (
    error.message.includes('FOREIGN KEY constraint failed') ||
    ('code' in error && error.code === POSTGRES_FOREIGN_KEY)
  );
}
