import { halfWidth } from '../../values/typed-text';
import type { ImportedColumn, SheetDefinition } from '../definition';
import type { Grid } from '../grid';

/** A grid, and which of its columns is which. */
export interface Layout {
  grid: Grid;
  definition: SheetDefinition;
  headerRow: number;
  matched: (ImportedColumn & { at: number })[];
}

export const says = (cell = ''): boolean => /[\p{L}\p{N}]/u.test(cell);

export const hasPhone = (cell = ''): boolean =>
  /1[3-9]\d[ -]?\d{4}[ -]?\d{4}|(?<![\d.])0[1-9]\d{1,2}-?\d{7}/.test(halfWidth(cell));

export function cellsAt({ rows }: Grid, wanted: number): string[] | undefined {
  const row = rows.find(({ number }) => number >= wanted);
  return row?.number === wanted ? row.cells : undefined;
}

export const namingColumn = ({ matched }: Layout): number =>
  matched.find(({ isRequired }) => isRequired)?.at ?? 0;

/** It has an export's name and most of its headings, and none with a template's star. */
export function isOurExport({ grid, definition, headerRow }: Layout): boolean {
  const headings = cellsAt(grid, headerRow) ?? [];
  const titles = definition.columns.flatMap(({ field, title }) => (field ? title : []));
  return (
    grid.name === definition.label &&
    titles.filter((title) => headings.includes(title)).length > titles.length / 2 &&
    !headings.some((heading) => heading.startsWith('*'))
  );
}
