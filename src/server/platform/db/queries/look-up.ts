import { sql, type RawBuilder } from 'kysely';
import type { Tables } from '../tables';
import { unscoped } from '../unscoped';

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
