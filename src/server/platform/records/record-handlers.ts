import type { ListRequest, Page } from '@shared/platform';
import type { Context } from '../calls/handler';
import { paginate, requireRow, type View } from '../db/queries/paginate';
import type { Stamps } from '../db/tables';
import {
  deleteRecords,
  insertRecord,
  updateRecord,
  type Columns,
  type RecordKind,
  type RecordTable,
} from './writes';

export interface RecordDefinition<
  T extends RecordTable,
  Fields,
  Row,
  Search,
> extends RecordKind<T> {
  /** The rows as the contract shows them, narrowed by a list's own parameters if there are any. */
  view: (context: Context, search?: Search) => View<Row>;
  sortKeys?: Partial<Record<keyof Row, keyof Row & string>>;
  /** Checks the whole record and names its columns. In an edit, `fields` is `previous` updated. */
  toColumns: (fields: Fields, context: Context, previous?: Row) => Promise<Columns<T>>;
  /** Refuses what foreign keys cannot, or clears what belongs to the record. */
  beforeRemove?: (row: Row, context: Context) => Promise<void> | void;
}

interface Removals {
  remove: (input: { id: string }, context: Context) => Promise<void>;
  removeMany: (input: { ids: string[] }, context: Context) => Promise<void>;
}

/** Both of a record's delete calls from one function, so that they cannot differ in their checks. */
export function removals(remove: (ids: string[], context: Context) => Promise<void>): Removals {
  return {
    remove: ({ id }, context) => remove([id], context),
    removeMany: ({ ids }, context) => remove(ids, context),
  };
}

interface RecordHandlers<Fields, Row, Search> extends Removals {
  list: (input: ListRequest<keyof Row & string> & Search, context: Context) => Promise<Page<Row>>;
  get: (input: { id: string }, context: Context) => Promise<Row>;
  add: (fields: Fields, context: Context) => Promise<Row>;
  edit: (
    input: Partial<Fields> & { id: string; version?: number | null },
    context: Context,
  ) => Promise<Row>;
}

/** The handlers for `recordEndpoints`. */
export function recordHandlers<T extends RecordTable, Fields, Row extends Stamps & Fields, Search>(
  record: RecordDefinition<T, Fields, Row, Search>,
): RecordHandlers<Fields, Row, Search> {
  function get({ id }: { id: string }, context: Context): Promise<Row> {
    return requireRow(context.db, record.view(context), id, record.label);
  }

  async function remove(ids: string[], context: Context): Promise<void> {
    const { beforeRemove } = record;
    if (beforeRemove) for (const id of ids) await beforeRemove(await get({ id }, context), context);
    return deleteRecords(context, record, ids);
  }

  return {
    get,
    list: (input, context) =>
      paginate(context.db, record.view(context, input), input, record.sortKeys),

    async add(fields, context) {
      const id = await insertRecord(context, record.table, await record.toColumns(fields, context));
      return get({ id }, context);
    },

    async edit(input, context) {
      const previous = await get(input, context);
      const columns = await record.toColumns({ ...previous, ...input }, context, previous);
      await updateRecord(context, record, input, columns);
      return get(input, context);
    },

    ...removals(remove),
  };
}
