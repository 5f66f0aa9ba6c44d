import { catalog, type CatalogEntry } from './catalog';

export const SORT_STEP = 10;

export type PlacedEntry = CatalogEntry & { parentId: string | null; sortNo: number };

function flatten(entries: readonly CatalogEntry[], parentId: string | null): PlacedEntry[] {
  return entries.flatMap((entry, index) => [
    { ...entry, parentId, sortNo: (index + 1) * SORT_STEP },
    ...flatten(entry.children ?? [], entry.id),
  ]);
}

/** Parents come before their children. */
export const placedCatalog = flatten(catalog, null);

/** How an entry looks until an administrator says otherwise. */
export const ENTRY_DEFAULTS = {
  hidden: 0,
  isRouted: 1,
  keepAlive: 1,
  alwaysShow: 0,
  whenDenied: '1',
  status: '1',
} as const;
