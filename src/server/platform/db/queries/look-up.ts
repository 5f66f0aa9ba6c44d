import { sql, type RawBuilder } from 'kysely';
import type { Db, Tables } from '../tables';
import { unscoped } from '../unscoped';
import { EVERY_ROW } from './search';

/**
 * A column of the row that `reference` names. Unlike a join, it costs nothing when a long list is
 * counted or sorted; but it is not limited, so use it only where a row in reach implies the other.
 * Where the reference is null, so is the value.
 */
export function lookUp<Table extends keyof Tables, Column extends keyof Tables[Table] & string>(
  table: Table,
  column: Column,
  reference: `${string}.${string}` | RawBuilder<string | null>,
): RawBuilder<Tables[Table][Column]> {
  const id = typeof reference === 'string' ? sql.ref(reference) : reference;
  return unscoped`(select ${sql.id(column)} from ${sql.table(table)} looked where looked.id = ${id})`;
}

/** Whether any row that the handle can see has these values. */
export async function hasRow<Table extends keyof Tables>(
  db: Db,
  table: Table,
  values: Partial<Tables[Table]>,
  condition: RawBuilder<boolean> = EVERY_ROW,
): Promise<boolean> {
  const tests = Object.entries(values).map(([column, value]) => sql`${sql.ref(column)} = ${value}`);
  const rows = db.selectFrom<keyof Tables>(table).select(sql.lit(1).as('found')).limit(1);
  return Boolean(
    await rows
      .where(sql<boolean>`${sql.join([...tests, condition], sql` and `)}`)
      .executeTakeFirst(),
  );
}
