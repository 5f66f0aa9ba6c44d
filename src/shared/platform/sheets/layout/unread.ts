// The columns and cells of a record's row that nothing is read from.
import { columnLetter } from '../definition';
import type { GridRow } from '../grid';
import { columnFor, headingsAt, isRowCounter, type Heading } from '../headings';
import { textOfCells, type LeftOut } from '../left-out';
import { isRowNumber } from './asides';
import { isOurExport, says, type Layout } from './layout';

/** The columns that an error workbook adds. */
export const ORIGINAL_ROW = '原行号';
export const REASON = '错误原因';

/** Gives a function that lists a row's filled columns that have neither a heading nor a use. */
function unheadedIn(layout: Layout): (cells: string[]) => number[] {
  const known = new Set([
    ...headingsAt(layout.grid, layout.headerRow).map(({ column }) => column),
    ...layout.matched.map(({ at }) => at),
  ]);
  return (cells) => {
    const columns: number[] = [];
    cells.forEach((cell, at) => {
      if (!known.has(at) && says(cell) && !isRowNumber(layout, cell, at)) columns.push(at);
    });
    return columns;
  };
}

const hasNoHeading = ({ grid, headerRow }: Layout): boolean => headerRow === 0 && !grid.headings;

export function ignoredColumns(layout: Layout, records: GridRow[]): string[] {
  const { grid, definition, headerRow, matched } = layout;
  if (hasNoHeading(layout)) {
    const unheaded = unheadedIn(layout);
    const columns = new Set(records.flatMap(({ cells }) => unheaded(cells)));
    return [...columns].toSorted((a, b) => a - b).map((column) => `${columnLetter(column)} 列`);
  }
  const isExport = isOurExport(layout);
  const isOurs = (heading: Heading): boolean => {
    const meant = isExport ? columnFor(definition, heading)?.column : undefined;
    return [ORIGINAL_ROW, REASON].includes(heading.text) || (meant !== undefined && !meant.input);
  };
  return headingsAt(grid, headerRow)
    .filter(({ column, text }) => !matched.some(({ at }) => at === column) && !isRowCounter(text))
    .filter((heading) => !isOurs(heading))
    .map(({ group, text }) => group + text);
}

export function cellsBeside(layout: Layout, records: GridRow[]): LeftOut[] {
  if (hasNoHeading(layout)) return [];
  const unheaded = unheadedIn(layout);
  return records.flatMap(({ number, cells }) => {
    const columns = unheaded(cells);
    if (columns[0] === undefined) return [];
    return {
      sheet: layout.grid.name,
      row: number,
      column: columns[0],
      text: textOfCells(columns.map((at) => cells[at] ?? '')),
      reason: columns.length > 1 ? `起的 ${columns.length} 格没有表头` : '没有表头',
      weight: 'record',
      canBeTaken: false,
    };
  });
}
