import type { Kysely } from 'kysely';
import type { Caller } from '../access/caller';
import { factsOf } from '../areas/installed';
import type { Change } from '../calls/handler';
import { isForeignKeyViolation } from '../db/database';
import { newId } from '../db/identifiers';
import { insertRows } from '../db/queries/insert-rows';
import { rowsWith } from '../db/queries/rows';
import type { Db, Stamps, Tables } from '../db/tables';
import { Refusal } from '../http/refusal';

export type RecordTable = {
  [Name in keyof Tables]: Tables[Name] extends Stamps ? Name : never;
}[keyof Tables];

type Content<T extends RecordTable> = Omit<Tables[T], keyof Stamps>;
type NullableKey<Row> = { [Key in keyof Row]: null extends Row[Key] ? Key : never }[keyof Row];

/** A record's own columns; those that may be null may be left out. */
export type Columns<T extends RecordTable> = Omit<Content<T>, NullableKey<Content<T>>> &
  Partial<Content<T>>;

export interface Writer {
  db: Db;
  now: string;
  changes: Change[];
  /** Absent when the server writes for itself. */
  caller?: Caller;
}

export interface RecordKind<T extends RecordTable = RecordTable> {
  table: T;
  label: string;
  /** The refusal to delete one that other rows refer to. */
  whenInUse?: string;
}

/** Kysely cannot type a query on a table that is a parameter; these need only the stamps. */
function anyRecords(db: Db): Kysely<Record<RecordTable, Stamps>> {
  return db as never;
}

const campusOf = (row: object): string | undefined =>
  'campusId' in row ? String(row.campusId) : undefined;

const authorOf = ({ caller }: Writer): string => caller?.username ?? 'system';

export async function insertRecord<T extends RecordTable>(
  writer: Writer,
  table: T,
  columns: Columns<T>,
): Promise<string> {
  const [id = ''] = await insertRecords(writer, table, [columns]);
  return id;
}

export async function insertRecords<T extends RecordTable>(
  writer: Writer,
  table: T,
  records: readonly Columns<T>[],
): Promise<string[]> {
  const [createBy, createTime] = [authorOf(writer), writer.now];
  const changes = records.map((after) => ({
    table,
    id: newId(),
    campusId: campusOf(after),
    before: null,
    after,
  }));
  const rows = changes.map(
    ({ id, after }) => ({ id, version: 1, createBy, createTime, ...after }) as never,
  );
  await (factsOf(table).insert?.(writer, rows) ?? insertRows<RecordTable>(writer.db, table, rows));
  writer.changes.push(...changes);
  return changes.map(({ id }) => id);
}

interface EditTarget {
  id: string;
  version?: number | null;
  /** Rows of other tables that belong to the record are changing, so it gets a new version anyway. */
  isRelinked?: boolean;
}

/** Writes the columns that differ. Given a `version`, refuses if the record has moved past it. */
export async function updateRecord<T extends RecordTable>(
  writer: Writer,
  { table, label }: RecordKind<T>,
  { id, version, isRelinked }: EditTarget,
  columns: Partial<Content<T>>,
): Promise<void> {
  const records = anyRecords(writer.db);
  const stored = await records
    .selectFrom<RecordTable>(table)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!stored) throw Refusal.missing(label);
  if (version && version !== stored.version) throw await staleEdit(writer.db, label, stored);

  const old: Record<string, unknown> = { ...stored };
  const changed = Object.entries<unknown>(columns).filter(
    ([column, value]) => value !== undefined && value !== old[column],
  );
  if (changed.length === 0 && !isRelinked) return;
  const after = Object.fromEntries(changed);
  const before = Object.fromEntries(changed.map(([column]) => [column, old[column]]));
  await records
    .updateTable<RecordTable>(table)
    .set({
      ...after,
      version: stored.version + 1,
      updateBy: authorOf(writer),
      updateTime: writer.now,
    })
    .where('id', '=', id)
    .execute();
  writer.changes.push({ table, id, campusId: campusOf(stored), before, after });
}

async function staleEdit(db: Db, label: string, stored: Stamps): Promise<Refusal> {
  const editor = await rowsWith(db, 'account', { username: stored.updateBy ?? stored.createBy })
    .select('realname')
    .executeTakeFirst();
  const when = stored.updateTime ?? stored.createTime;
  return new Refusal(
    `该${label}已由${editor?.realname ?? '系统'}于 ${when} 修改，您的改动尚未保存`,
    {
      currentVersion: stored.version,
    },
  );
}

/** All of them or none. Foreign keys decide what is still in use. */
export async function deleteRecords(
  writer: Writer,
  { table, label, whenInUse = `还在使用的${label}不能删除` }: RecordKind,
  ids: readonly string[],
): Promise<void> {
  const deleted = await anyRecords(writer.db)
    .deleteFrom(table)
    .where('id', 'in', ids)
    .returningAll()
    .execute()
    .catch((error: unknown) => {
      throw isForeignKeyViolation(error) ? new Refusal(whenInUse) : error;
    });
  if (deleted.length < ids.length) throw Refusal.missing(label);
  for (const before of deleted)
    writer.changes.push({ table, id: before.id, campusId: campusOf(before), before, after: null });
}
