import { findRows } from '../db/queries/rows';
import type { Db, Tables } from '../db/tables';

/** For each logged change of a record, the columns that it replaced, as they were. */
export async function formerValuesOf<Table extends keyof Tables>(
  db: Db,
  table: Table,
  id: string,
): Promise<Partial<Tables[Table]>[]> {
  const changes = await findRows(db, 'auditChange', { recordId: id, tableName: table }, ['before']);
  return changes.map(({ before }) => (JSON.parse(before) as Partial<Tables[Table]> | null) ?? {});
}
