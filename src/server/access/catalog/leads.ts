import type { CatalogEntry } from './entries';

export const leads: CatalogEntry[] = [];
