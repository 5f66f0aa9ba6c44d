import type { CatalogEntry } from '@shared/platform';
import { areas } from '../areas/installed';

export const SORT_STEP = 10;

export type PlacedEntry = CatalogEntry & { parentId: string | null; sortNo: number };

function withDescendants(
  entry: CatalogEntry,
  parentId: string | null,
  sortNo: number,
): PlacedEntry[] {
  const { id, children = [] } = entry;
  return [
    { ...entry, parentId, sortNo },
    ...children.flatMap((child, at) => withDescendants(child, id, (at + 1) * SORT_STEP)),
  ];
}

/** Parents come before their children, since an area puts nothing under an area above it. */
export const placedCatalog = (): PlacedEntry[] =>
  areas()
    .flatMap(({ menu }) => menu)
    .flatMap((entry) => withDescendants(entry, entry.under ?? null, entry.place));

/** How an entry looks until an administrator says otherwise. */
export const ENTRY_DEFAULTS = {
  hidden: 0,
  isRouted: 1,
  keepAlive: 1,
  alwaysShow: 0,
  whenDenied: '1',
  status: '1',
} as const;
