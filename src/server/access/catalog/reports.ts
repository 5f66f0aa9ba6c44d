import type { CatalogEntry } from './entries';

export const reports: CatalogEntry[] = [];
