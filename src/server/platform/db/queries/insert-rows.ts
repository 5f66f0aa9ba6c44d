import { ExpressionWrapper, ValuesNode, type Insertable } from 'kysely';
import type { Db, Tables } from '../tables';

// Well within both databases' limit on bound values, for our widest table.
const ROWS_A_STATEMENT = 250;

type Row = Record<string, unknown>;

function columnsOf(rows: readonly Row[]): string[] {
  const columns = new Set<string>();
  for (const row of rows)
    for (const column in row) if (row[column] !== undefined) columns.add(column);
  return [...columns];
}

/** What Kysely's `values()` would build, without its slow search of each value for an expression. */
function valuesOf(rows: readonly Row[], columns: readonly string[]): ValuesNode {
  return ValuesNode.create(
    rows.map((row) => ({
      kind: 'PrimitiveValueListNode',
      values: columns.map((column) => row[column] ?? null),
    })),
  );
}

/** A column that some rows have is null in the others, whatever its default. */
export async function insertRows<T extends keyof Tables>(
  db: Db,
  table: T,
  rows: readonly Insertable<Tables[T]>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    const some = rows.slice(start, start + ROWS_A_STATEMENT);
    const columns = columnsOf(some);
    await db
      .insertInto(table)
      // Kysely cannot relate a generic table to its columns.
      .columns(columns as never)
      .expression(new ExpressionWrapper(valuesOf(some, columns)))
      .execute();
  }
}
