import { sql } from 'kysely';
import type { Database } from './database';

/**
 * Both databases keep a row's old versions for a while: SQLite in its write-ahead log, PostgreSQL
 * in its tables and statistics. False if a long read was in the way.
 */
export async function dropOldCopies({ db, dialect }: Database): Promise<boolean> {
  if (dialect === 'postgres') {
    await sql`vacuum analyze`.execute(db);
    return true;
  }
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return rows[0]?.busy === 0;
}
