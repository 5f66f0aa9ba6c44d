import { useState } from 'react';
import {
  DEFAULT_PAGE_SIZE,
  type Endpoint,
  type InputOf,
  type Page,
  type Paging,
  type z,
} from '@shared/platform';
import { useRead, type Reading } from '../api/use-read';
import type { Selection } from './tables/Ticks';

export type ListEndpoint<Row> = Endpoint<z.ZodType, z.ZodType<Page<Row>>>;
export type RowOf<E> = E extends ListEndpoint<infer Row> ? Row : never;
export type FilterValues = Record<string, string | number | undefined>;

export interface List<Row> extends Omit<Reading<unknown>, 'data' | 'current'>, Selection {
  /** All that was asked of the server. */
  input: Record<string, unknown>;
  rows: Row[];
  total: number;
  paging: Required<Paging>;
  setPaging: (changes: Paging) => void;
  filters: FilterValues;
  /** Whether the user has narrowed it, which changes what an empty list should say. */
  isFiltered: boolean;
  setFilters: (changes: FilterValues) => void;
  resetFilters: () => void;
}

interface Options {
  /** For a picker, which gathers rows over several searches. Elsewhere it would hide what is acted on. */
  keepsSelection?: boolean;
  pageSize?: number;
}

export const NEWEST_FIRST = { column: 'createTime', order: 'desc' } as const;

/** Paging, sorting, filters and selection of a paged query. `fixed` is the part the user cannot change. */
export function useList<E extends ListEndpoint<unknown>>(
  endpoint: E,
  fixed: InputOf<E>,
  initialFilters: FilterValues = {},
  { keepsSelection = false, pageSize = DEFAULT_PAGE_SIZE }: Options = {},
): List<RowOf<E>> {
  const [paging, setPaging] = useState<Required<Paging>>({
    pageNo: 1,
    pageSize,
    ...NEWEST_FIRST,
  });
  const [filters, setFilters] = useState(initialFilters);
  const [selection, setSelection] = useState<string[]>([]);
  const input = { ...filters, ...(fixed as object), ...paging };
  const { data, current, ...reading } = useRead(endpoint, input as InputOf<E>);

  // The last row of the last page was deleted, here or at another desk.
  const lastPage = Math.max(1, Math.ceil((current?.total ?? 0) / paging.pageSize));
  if (current && !reading.isFetching && paging.pageNo > lastPage)
    setPaging({ ...paging, pageNo: lastPage });

  // A tick goes with its row. On a list of several pages, the row may only have moved to another.
  const [seen, setSeen] = useState<{ search: string; page?: typeof current }>({ search: '' });
  if (current && current !== seen.page) {
    const search = JSON.stringify(input);
    const idsOn = (shown: typeof current | undefined): string[] =>
      ((shown?.records ?? []) as { id: string }[]).map(({ id }) => id);
    if (search === seen.search && lastPage === 1) {
      const gone = idsOn(seen.page).filter((id) => !idsOn(current).includes(id));
      if (gone.length > 0) setSelection(selection.filter((id) => !gone.includes(id)));
    }
    setSeen({ search, page: current });
  }

  function applyFilters(next: (previous: FilterValues) => FilterValues): void {
    setFilters(next);
    if (!keepsSelection) setSelection([]);
    setPaging((previous) => ({ ...previous, pageNo: 1 }));
  }

  // After a failure, rows of an earlier search would pass for the answer to this one.
  const page = reading.failure ? current : data;
  return {
    ...reading,
    input,
    rows: (page?.records ?? []) as RowOf<E>[],
    total: page?.total ?? 0,
    paging,
    setPaging: (changes) => setPaging({ ...paging, ...changes }),
    filters,
    isFiltered: Object.entries(filters).some(
      ([name, value]) => value && value !== initialFilters[name],
    ),
    setFilters: (changes) => applyFilters((previous) => ({ ...previous, ...changes })),
    resetFilters: () => applyFilters(() => initialFilters),
    selection,
    setSelection,
  };
}
