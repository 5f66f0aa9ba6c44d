import type { Insertable } from 'kysely';
import type { Db, Tables } from './tables';

// Well within both databases' limit on bound values, for our widest table.
const ROWS_A_STATEMENT = 250;

export async function insertRows<T extends keyof Tables>(
  db: Db,
  table: T,
  rows: readonly Insertable<Tables[T]>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    // Kysely cannot relate a generic table to its row type.
    await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_A_STATEMENT) as never)
      .execute();
  }
}
