import type { ListRequest, Page } from '@shared/platform';

/** A page of a short list that is put together in memory, in the list's own order. */
export function pageFrom<Row>(
  rows: readonly Row[],
  { pageNo, pageSize }: Pick<ListRequest, 'pageNo' | 'pageSize'>,
): Page<Row> & Record<'size' | 'current' | 'pages', number> {
  return {
    records: rows.slice((pageNo - 1) * pageSize, pageNo * pageSize),
    total: rows.length,
    size: pageSize,
    current: pageNo,
    pages: Math.ceil(rows.length / pageSize),
  };
}
