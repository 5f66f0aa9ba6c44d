// From a grid to the rows to be imported, still as text, and an account of everything else in it.
import {
  columnLetter,
  importedColumns,
  SheetError,
  sheetLimits,
  TOO_MANY_ROWS,
  type ImportedColumn,
  type SheetDefinition,
} from './definition';
import type { Grid } from './grid';
import { headingsAt, meaningOf } from './headings';
import type { Layout } from './layout/layout';
import { addRowUnits, refuseOtherUnits } from './layout/other-units';
import { sortRows } from './layout/records';
import { shiftTest } from './layout/shifts';
import { cellsBeside, ignoredColumns } from './layout/unread';
import type { LeftOut } from './left-out';
import { missingColumns, type Matching } from './matching';
import { fillFromBands } from './rows/bands';
import { fillDittos, fillMerged } from './rows/carry-down';
import { joinContinued, splitSiblings } from './rows/children';
import type { Draft, Remark } from './rows/draft';
import { draftsOf, setAside } from './rows/marks';
import { sharePhones } from './rows/phones';
import { splitRanges } from './rows/ranges';

export interface TableRow {
  number: number;
  /** In the order of `Table.inputs`. */
  cells: string[];
  /** The cells as they stand, if some have been shared out among other inputs or rows. */
  typed?: string[];
  /** Its own sheet's, where several are read as one table. */
  origin?: Matching;
  /** It is one of several children who were written in one row. */
  sharesRow?: boolean;
  isShifted?: boolean;
  /** How it was read, where that is not plain. They do not refuse it. */
  remarks?: Remark[];
  /** The user has asked for it. */
  isTaken?: boolean;
}

export interface Table {
  matching: Matching;
  /** In the definition's order. Some may have no column, such as a class that band titles give. */
  inputs: string[];
  rows: TableRow[];
  /** Headings that nothing is imported from. */
  ignored: string[];
  leftOut: LeftOut[];
  /** The file's own 合计 and 小计 rows, with their cells in the order of `inputs`. */
  totals: { number: number; label: string; cells: string[] }[];
}

function refuseMissing({ grid, definition, headerRow }: Layout, columns: ImportedColumn[]): void {
  const missing = columns.map(({ title }) => `“${title}”`);
  if (missing.length === 0) return;
  const parts = headingsAt(grid, headerRow).filter(
    ({ group }) => meaningOf(definition, group) === columns[0],
  );
  if (parts[0]) {
    const named = parts.map(({ column, text }) => `${columnLetter(column)} 列“${text}”`).join('、');
    throw new SheetError(`“${parts[0].group}”下面分成了 ${named}。请合成一列，或在预览里指定`);
  }
  const where = headerRow > 0 ? `第 ${headerRow} 行的表头里` : '没有找到表头，也就';
  throw new SheetError(
    `${where}找不到${missing.join('')}这${missing.length > 1 ? '几' : '一'}列。请补上表头，或在预览里指定`,
  );
}

function correct(drafts: Draft[], { corrections = [] }: Matching): void {
  if (corrections.length === 0) return;
  const byNumber = new Map(drafts.map((draft) => [draft.number, draft]));
  for (const { row, input, text } of corrections) {
    const draft = byNumber.get(row);
    if (!draft) continue;
    draft.cells[input] = text;
    draft.remarks = draft.remarks.filter((remark) => remark.input !== input);
  }
}

export function tableOf(grid: Grid, matching: Matching, definition: SheetDefinition): Table {
  const columns = importedColumns(definition);
  const matched = columns.flatMap((column) => {
    const at = matching.columns[column.input];
    return at === undefined ? [] : [{ ...column, at }];
  });
  const layout = { grid, definition, headerRow: matching.headerRow, matched };
  const taken = new Set(matching.takenRows);
  const { records, totals, leftOut, titles, bands } = sortRows(layout, taken);
  if (records.length > sheetLimits.rows) throw new SheetError(TOO_MANY_ROWS);

  const all = draftsOf(layout, records);
  addRowUnits(layout, records, all);
  fillMerged(layout, all);
  correct(all, matching);
  fillDittos(layout, all);
  const usedTitles = fillFromBands(layout, all, bands, titles);
  const unwanted = setAside(layout, records, all, taken);
  const wanted = joinContinued(
    layout,
    all.filter(({ number }) => !unwanted.has(number)),
  );
  sharePhones(layout, wanted);
  splitRanges(layout, wanted);
  const drafts = splitSiblings(layout, wanted);

  const isFilled = ({ input }: ImportedColumn): boolean => all.some(({ cells }) => cells[input]);
  refuseMissing(
    layout,
    missingColumns(matching, definition).filter((column) => !isFilled(column)),
  );
  const inputs = columns
    .filter((column) => column.isRequired || column.input in matching.columns || isFilled(column))
    .map(({ input }) => input);
  refuseOtherUnits(layout, leftOut);
  if (records.length === 0 && !leftOut.some(({ weight }) => weight === 'record'))
    throw new SheetError(`表头下面没有任何${definition.label}`);

  const isShifted = shiftTest(layout, records);
  const shifted = new Set(
    records.flatMap(({ number, cells }) => (isShifted(cells) && !taken.has(number) ? number : [])),
  );
  const read = records.filter(({ number }) => !shifted.has(number) && !unwanted.has(number));
  return {
    matching,
    inputs,
    rows: drafts.map(({ number, cells, typed, remarks, sharesRow }) => ({
      number,
      cells: inputs.map((input) => cells[input] ?? ''),
      ...(shifted.has(number) && { isShifted: true }),
      ...(typed && { typed: inputs.map((input) => typed[input] ?? '') }),
      ...(sharesRow && { sharesRow }),
      ...(remarks.length > 0 && { remarks }),
      ...(taken.has(number) && { isTaken: true }),
    })),
    ignored: ignoredColumns(layout, records),
    leftOut: [
      ...leftOut.filter((entry) => !usedTitles.has(entry)),
      ...unwanted.values(),
      ...cellsBeside(layout, read),
    ].toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)),
    totals: totals.map(({ number, cells }) => ({
      number,
      label: cells.find((cell) => /计|total/i.test(cell))?.trim() ?? '',
      cells: inputs.map((input) => cells[matching.columns[input] ?? -1] ?? ''),
    })),
  };
}
