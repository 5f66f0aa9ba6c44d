import { use, useState } from 'react';
import { type Endpoint, type InputOf, type Page, type Paging, type z } from '@shared/platform';
import { useSession } from '@base/login/session';
import { useRead, type Reading } from '../api/use-read';
import { OwnTab, useOnLinkToTab } from '../page/own-tab';
import type { FilterValues } from './memory/choices';
import { useFilters, type Filtering } from './memory/use-filters';
import { useMemoryKey, usePageSize } from './memory/use-layout';
import type { Selection } from './tables/Ticks';

export type ListEndpoint<Row> = Endpoint<z.ZodType, z.ZodType<Page<Row>>>;
export type RowOf<E> = E extends ListEndpoint<infer Row> ? Row : never;

export interface List<Row>
  extends Omit<Reading<unknown>, 'data' | 'current'>, Selection, Filtering {
  memoryKey: string;
  /** All that was asked of the server. */
  input: Record<string, unknown>;
  rows: Row[];
  total: number;
  paging: Required<Paging>;
  setPaging: (changes: Paging) => void;
}

interface Options {
  /** For a picker, which gathers rows over several searches. Elsewhere it would hide what is acted on. */
  keepsSelection?: boolean;
  /** Until the user picks another. */
  pageSize?: number;
  /** By default only a list with nothing fixed does: one of a record, or behind a figure, starts whole. */
  remembersFilters?: boolean;
}

export const NEWEST_FIRST = { column: 'createTime', order: 'desc' } as const;

/** Paging, sorting, filters and selection of a paged query. `fixed` is the part the user cannot change. */
export function useList<E extends ListEndpoint<unknown>>(
  endpoint: E,
  fixed: InputOf<E>,
  initialFilters: FilterValues = {},
  options: Options = {},
): List<RowOf<E>> {
  const isWhole = Object.values(fixed as object).every((value) => value === undefined);
  const { keepsSelection = false, remembersFilters = isWhole } = options;
  const memoryKey = useMemoryKey(endpoint.path);
  const [pageSize, setPageSize] = usePageSize(memoryKey, options.pageSize);
  const [place, setPlace] = useState<Required<Omit<Paging, 'pageSize'>>>({
    pageNo: 1,
    ...NEWEST_FIRST,
  });
  const paging = { ...place, pageSize };
  const [selection, setSelection] = useState<string[]>([]);

  const tab = use(OwnTab);
  const { workplace } = useSession();
  // An address with a query says for itself what is to be shown.
  const isStored = remembersFilters && !tab.url.includes('?');
  const { setAside, ...filtering } = useFilters(initialFilters, {
    storageKey: isStored ? `${memoryKey}:filters:${workplace?.id}` : undefined,
    startsAfresh: tab.isLinked,
    onChange() {
      if (!keepsSelection) setSelection([]);
      setPlace((previous) => ({ ...previous, pageNo: 1 }));
    },
  });
  useOnLinkToTab(() => remembersFilters && setAside());

  const input = { ...filtering.filters, ...(fixed as object), ...paging };
  const { data, current, ...reading } = useRead(endpoint, input as InputOf<E>);

  // The last row of the last page was deleted, here or at another desk.
  const lastPage = Math.max(1, Math.ceil((current?.total ?? 0) / paging.pageSize));
  if (current && !reading.isFetching && paging.pageNo > lastPage)
    setPlace({ ...place, pageNo: lastPage });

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

  // After a failure, rows of an earlier search would pass for the answer to this one.
  const page = reading.failure ? current : data;
  return {
    ...reading,
    ...filtering,
    memoryKey,
    input,
    rows: (page?.records ?? []) as RowOf<E>[],
    total: page?.total ?? 0,
    paging,
    setPaging({ pageSize: size = pageSize, ...changes }) {
      setPageSize(size);
      setPlace({ ...place, ...changes });
    },
    selection,
    setSelection,
  };
}
