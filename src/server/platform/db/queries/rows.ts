// The rows of one table that have given values. As in SQL, a null or missing value matches no row.
import { sql, type RawBuilder, type Selectable, type UpdateObject } from 'kysely';
import type { Db, Tables } from '../tables';
import type { Query } from './paginate';
import { EVERY_ROW } from './search';

type Values<Table extends keyof Tables> = Partial<Selectable<Tables[Table]>>;

function having(table: string, values: object): RawBuilder<boolean> {
  const tests = Object.entries(values).map(
    ([name, value]) => sql`${sql.id(table, name)} = ${value}`,
  );
  return sql`${sql.join(tests, sql` and `)}`;
}

export function rowsWith<Table extends keyof Tables>(
  db: Db,
  table: Table,
  values: Values<Table>,
): Query<Table, object> {
  // Kysely cannot relate a generic table to its columns.
  return db.selectFrom<keyof Tables>(table).where(having(table, values)) as never;
}

export function findRow<Table extends keyof Tables>(
  db: Db,
  table: Table,
  values: Values<Table>,
): Promise<Selectable<Tables[Table]> | undefined> {
  return rowsWith(db, table, values).selectAll().executeTakeFirst() as never;
}

/** Whether the handle can see any. */
export async function hasRow<Table extends keyof Tables>(
  db: Db,
  table: Table,
  values: Partial<Tables[Table]>,
  condition: RawBuilder<boolean> = EVERY_ROW,
): Promise<boolean> {
  const rows = db.selectFrom<keyof Tables>(table).where(having(table, values)).where(condition);
  return Boolean(await rows.select(sql.lit(1).as('found')).limit(1).executeTakeFirst());
}

/** Unlike `updateRecord` and `deleteRecords`, this and `deleteRows` neither stamp nor audit. */
export async function updateRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  values: Values<Table>,
  changes: UpdateObject<Tables, Table>,
): Promise<void> {
  await db
    .updateTable<keyof Tables>(table)
    .set(changes as never)
    .where(having(table, values))
    .execute();
}

export async function deleteRows<Table extends keyof Tables>(
  db: Db,
  table: Table,
  values: Values<Table>,
): Promise<void> {
  await db.deleteFrom<keyof Tables>(table).where(having(table, values)).execute();
}
