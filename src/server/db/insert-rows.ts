import type { Insertable } from 'kysely';
import type { Db, Tables } from './tables';

// Well within both databases' limit on bound values, for our widest table.
const ROWS_A_STATEMENT = 250;

type Row = Record<string, unknown>;

/** Kysely is several times faster with rows that all have the same columns and no gaps. */
function evenedOut(rows: readonly Row[]): Row[] {
  const columns = new Set<string>();
  for (const row of rows)
    for (const column in row) if (row[column] !== undefined) columns.add(column);
  return rows.map((row) => {
    const even: Row = {};
    for (const column of columns) even[column] = row[column] ?? null;
    return even;
  });
}

/** A column that some rows have is null in the others, whatever its default. */
export async function insertRows<T extends keyof Tables>(
  db: Db,
  table: T,
  rows: readonly Insertable<Tables[T]>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    // Kysely cannot relate a generic table to its row type.
    const values = evenedOut(rows.slice(start, start + ROWS_A_STATEMENT)) as never;
    await db.insertInto(table).values(values).execute();
  }
}
