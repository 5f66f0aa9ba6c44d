// One sheet may hold several tables: one under another, or side by side.
import { columnLetter, type SheetDefinition } from '../definition';
import type { Grid, GridRow } from '../grid';
import { columnFor, headingsAt, mayBeHeading, meaningOf, type Heading } from '../headings';
import { findHeader } from '../matching';
import { says } from './layout';

type Definitions = readonly SheetDefinition[];

const MOST_TABLES = 50;

/** After a gap, one known heading is enough: 教师 and 电话 start no list of students. */
function isHeading({ cells }: GridRow, definitions: Definitions, isAfterGap: boolean): boolean {
  return (
    mayBeHeading(cells) &&
    definitions.some((definition) => {
      const meanings = new Set(cells.flatMap((cell) => meaningOf(definition, cell) ?? []));
      return (
        [...meanings].some(({ isRequired }) => isRequired) && (meanings.size > 1 || isAfterGap)
      );
    })
  );
}

function repeats({ cells }: GridRow, heading: GridRow, definitions: Definitions): boolean {
  const isAlike = (cell: string, other = ''): boolean =>
    cell.trim() === other.trim() ||
    definitions.some((definition) => {
      const meaning = meaningOf(definition, cell);
      return meaning && meaning === meaningOf(definition, other);
    });
  return cells.every((cell, at) => !says(cell) || isAlike(cell, heading.cells[at]));
}

function stacked(grid: Grid, definitions: Definitions): Grid[] {
  const { rows } = grid;
  const isTitle = (row?: GridRow): boolean => row?.cells.filter(says).length === 1;
  const starts = [0];
  let heading: GridRow[] = [];
  for (const [at, row] of rows.entries()) {
    const above = rows[at - 1];
    const isAfterGap = heading.length > 0 && above?.number !== row.number - 1;
    if (starts.length === MOST_TABLES || !isHeading(row, definitions, isAfterGap)) continue;
    if (heading.length === 0 || (above && heading.includes(above))) heading.push(row);
    else if (!heading.some((known) => repeats(row, known, definitions))) {
      const hasUpperHalf = headingsAt(grid, row.number).some(({ group }) => group);
      const isOwn = (hasUpperHalf && mayBeHeading(above?.cells ?? [])) || isTitle(above);
      starts.push(isOwn ? at - 1 : at);
      heading = [row];
    }
  }
  return starts.map((start, at) => ({
    ...grid,
    name: at > 0 ? `${grid.name}（第 ${rows[start]?.number} 行起）` : grid.name,
    rows: rows.slice(start, starts[at + 1]),
  }));
}

/** The columns keep their places, and so their letters. */
function between(grid: Grid, first: number, end = Infinity): Grid {
  const rows = grid.rows.map((row) => ({
    ...row,
    cells: row.cells.slice(0, end).fill('', 0, first),
  }));
  return {
    ...grid,
    name: first > 0 ? `${grid.name}（${columnLetter(first)} 列起）` : grid.name,
    rows: rows.filter(({ cells }) => cells.some(says)),
  };
}

/** Where the heading starts over: after an empty column, or word for word. */
function startsBeside(grid: Grid, definition: SheetDefinition): number[] {
  const headings = headingsAt(grid, findHeader(grid, definition).matching.headerRow);
  const naming = definition.columns.find(({ isRequired }) => isRequired);
  const isNaming = (heading: Heading): boolean => columnFor(definition, heading)?.column === naming;
  const isTable = (part: Heading[]): boolean => part.length > 1 && part.some(isNaming);
  const starts = [];
  let from = 0;
  for (const [at, { column }] of headings.entries()) {
    const [left, right] = [headings.slice(from, at), headings.slice(at)];
    const isApart = column > (left.at(-1)?.column ?? column) + 1;
    const isRepeat = left.every(({ text }, index) => text === right[index]?.text);
    if (!(isApart || isRepeat) || !isTable(left) || !isTable(right)) continue;
    starts.push(column);
    from = at;
  }
  return starts;
}

function sideBySide(grid: Grid, definitions: Definitions): Grid[] {
  const starts = definitions.map((one) => startsBeside(grid, one)).find(({ length }) => length > 0);
  return starts ? [0, ...starts].map((first, at) => between(grid, first, starts[at])) : [grid];
}

/** The first keeps the sheet's name. */
export function tablesIn(grid: Grid, definitions: Definitions): Grid[] {
  if (grid.headings) return [grid];
  return stacked(grid, definitions).flatMap((part) => sideBySide(part, definitions));
}
