import { sum, type ListRequest, type Page } from '@shared/platform';
import type { Db } from '../tables';
import { countAs, sumAs } from './aggregates';
import { filtered, paginate, type View } from './paginate';

export function addUp<Field extends string>(
  rows: readonly Partial<Record<NoInfer<Field>, number>>[],
  fields: readonly Field[],
): Record<Field, number> {
  const sums = fields.map((field) => [field, sum(rows.map((row) => row[field] ?? 0))]);
  return Object.fromEntries(sums) as Record<Field, number>;
}

/** A page, with the sums of `fields` over all pages. */
export async function paginateWithSums<
  Row extends { id: string; createTime: string },
  Field extends keyof Row & string,
>(
  db: Db,
  view: View<Row>,
  request: ListRequest<keyof NoInfer<Row> & string>,
  fields: readonly Field[],
): Promise<Page<Row> & { sums?: Record<Field, number> }> {
  if (request.afterId !== undefined) return paginate(db, view, request);
  const sums = await filtered(db, view, request.conditions)
    .select([countAs('total'), ...fields.map((field) => sumAs(field))])
    .$castTo<Record<Field | 'total', number>>()
    .executeTakeFirstOrThrow();
  return { ...(await paginate(db, view, request, {}, sums.total)), sums };
}

/** Pages a summary, whose few rows are dear to work out and already in order. */
export function pageOfSummary<Row extends { id: string }>(
  rows: readonly Row[],
  { pageNo, pageSize, conditions, afterId }: ListRequest,
): Page<Row> {
  // A summary has no filters of the general kind, so these are the rows chosen for an export.
  const chosen = rows.filter(({ id }) =>
    conditions.every((condition) => condition.test !== 'oneOf' || condition.values.includes(id)),
  );
  const start =
    afterId === undefined
      ? (pageNo - 1) * pageSize
      : chosen.findIndex(({ id }) => id === afterId) + 1;
  // An export puts the highest `sortKey` first.
  const keyed = chosen.map((row, index) => ({ ...row, sortKey: -index }));
  return { records: keyed.slice(start, start + pageSize), total: chosen.length };
}
