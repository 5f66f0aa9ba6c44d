import { sql, type AliasableExpression, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Condition, ListRequest, Page } from '@shared/platform';
import { Refusal } from '../../http/refusal';
import type { Db, Tables } from '../tables';
import { countAs } from './aggregates';
import { like } from './search';

/** A query whose columns are named as the contract names a row's fields. */
export type View<Row> = AliasableExpression<Row> & { execute: () => Promise<Row[]> };

/** A view that can still be narrowed by the columns of the tables `From`. */
export type Query<From extends keyof Tables, Row> = SelectQueryBuilder<Tables, From, Row>;

type Rows<Row> = SelectQueryBuilder<{ shown: Row }, 'shown', object>;
type Request<Row> = ListRequest<keyof Row & string> & { keyword?: unknown };

/** Reading this many more rows costs less than searching again to count them. */
const SEARCH_LOOK_AHEAD = 150;

/** The rows of `view` that meet the conditions. Field names come from the contract, never the caller. */
export function filtered<Row>(
  db: Db,
  view: View<Row>,
  conditions: readonly Condition<keyof Row & string>[],
): Rows<Row> {
  // Kysely cannot name the type of an aliased query whose row type is generic.
  const rows = db.selectFrom(view.as('shown')) as unknown as Rows<Row>;
  return conditions.reduce((narrowed, condition) => narrowed.where(toSql(condition)), rows);
}

function toSql(condition: Condition): RawBuilder<boolean> {
  const column = sql.ref(condition.field);
  switch (condition.test) {
    case 'oneOf':
      return sql`${column} in (${sql.join(condition.values)})`;
    case 'atLeast':
      return sql`${column} >= ${condition.value}`;
    case 'atMost':
      return sql`${column} <= ${condition.value}`;
    default:
      return like(condition.field, condition.test, condition.value);
  }
}

export async function rowById<Row extends { id: string }>(
  db: Db,
  view: View<Row>,
  id: string,
): Promise<Row | undefined> {
  const rows = filtered(db, view, [{ field: 'id', test: 'oneOf', values: [id] }]);
  return (await rows.selectAll().executeTakeFirst()) as Row | undefined;
}

/** `field` is where a form shows that there is none. */
export async function requireRow<Row extends { id: string }>(
  db: Db,
  view: View<Row>,
  id: string,
  label: string,
  field?: string,
): Promise<Row> {
  const row = await rowById(db, view, id);
  if (!row) throw Refusal.missing(label, field);
  return row;
}

/** Newest first unless asked otherwise. `sortKeys` sorts a field by another: a name by its pinyin. */
export async function paginate<Row extends { id: string; createTime: string }>(
  db: Db,
  view: View<Row>,
  { pageNo, pageSize, sort, conditions, afterId, keyword }: Request<NoInfer<Row>>,
  sortKeys: Partial<Record<keyof Row, keyof Row & string>> = {},
  knownTotal?: number,
): Promise<Page<Row> & Record<'size' | 'current' | 'pages', number>> {
  const rows = filtered(db, view, conditions);
  const { field, order } = sort ?? { field: 'createTime', order: 'desc' };
  const sortKey = sql.ref(sortKeys[field] ?? field);
  if (afterId !== undefined) {
    const next = rows.selectAll().select(sortKey.as('sortKey')).where(sql.ref('id'), '>', afterId);
    const records = (await next
      .orderBy(sql.ref('id'))
      .limit(pageSize)
      .execute()) as unknown as Row[];
    return { records, total: records.length, size: pageSize, current: 1, pages: 1 };
  }

  // SQLite's order for nulls, spelt out so that PostgreSQL has it too. Left off where there are
  // none, since it would keep PostgreSQL from using the index.
  const nulls = field === 'createTime' ? '' : order === 'asc' ? 'nulls first' : 'nulls last';

  const offset = (pageNo - 1) * pageSize;
  const limit = pageSize + (keyword ? SEARCH_LOOK_AHEAD : 0);
  const read = await rows
    .selectAll()
    .orderBy(sql`${sortKey} ${sql.raw(`${order} ${nulls}`)}`)
    .orderBy(sql.ref('id'), order) // Ties must not swap between pages.
    .limit(sql.lit(limit)) // A bound limit makes SQLite plan the query afresh each time.
    .offset(sql.lit(offset))
    .execute();
  const hasReachedEnd = read.length < limit && (read.length > 0 || offset === 0);
  const total = hasReachedEnd ? offset + read.length : (knownTotal ?? (await countOf(rows)));
  const records = read.slice(0, pageSize) as Row[];
  return { records, total, size: pageSize, current: pageNo, pages: Math.ceil(total / pageSize) };
}

export async function countOf<Known, From extends keyof Known>(
  rows: SelectQueryBuilder<Known, From, object>,
): Promise<number> {
  const counted = rows.select(countAs('total')).$castTo<{ total: number }>();
  return (await counted.executeTakeFirstOrThrow()).total;
}

export function mapPage<Row, Shown>(page: Page<Row>, show: (row: Row) => Shown): Page<Shown> {
  return { ...page, records: page.records.map(show) };
}
