// From a grid to the rows to be imported, still as text, and an account of everything else in it.
import {
  columnLetter,
  importedColumns,
  SheetError,
  sheetLimits,
  TOO_MANY_ROWS,
  type SheetDefinition,
} from './definition';
import type { Grid } from './grid';
import type { Layout } from './layout/layout';
import { refuseOtherUnits } from './layout/other-units';
import { sortRows } from './layout/records';
import { shiftTest } from './layout/shifts';
import { cellsBeside, ignoredColumns } from './layout/unread';
import type { LeftOut } from './left-out';
import type { Matching } from './matching';
import type { Candidate } from './outline';
import { fillFromBands } from './rows/bands';
import { fillDittos, fillMerged } from './rows/carry-down';
import type { Draft, Remark } from './rows/draft';
import { draftsOf, setAside } from './rows/marks';

export interface TableRow {
  number: number;
  /** In the order of `Table.inputs`. */
  cells: string[];
  /** The cells as they stand, if some have been shared out among other inputs or rows. */
  typed?: string[];
  /** Set where it comes from a further sheet than the table's own. */
  origin?: Matching;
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

function missingFrom({ columns }: Matching, definition: SheetDefinition): string[] {
  return importedColumns(definition)
    .filter(({ input, isRequired }) => isRequired && columns[input] === undefined)
    .map(({ title }) => `“${title}”`);
}

/** With nobody to ask, whatever would need a guess is refused. */
export function unambiguousMatching(
  [best, ...others]: [Candidate, ...Candidate[]],
  definition: SheetDefinition,
): Matching {
  const [tie] = best.ties;
  if (tie) {
    const letters = tie.columns.map(columnLetter).join('、');
    throw new SheetError(
      `第 ${best.matching.headerRow} 行的 ${letters} 列都像是“${tie.title}”，请改名或删去多余的列`,
    );
  }
  const rival = others.find(
    ({ grid, matching }) =>
      !grid.isHidden &&
      missingFrom(matching, definition).length === 0 &&
      grid.rows.some(({ number }) => number > matching.headerRow),
  );
  if (rival) {
    throw new SheetError(
      `工作表“${best.grid.name}”和“${rival.grid.name}”里都有${definition.label}，请一次导入一张`,
    );
  }
  return best.matching;
}

function refuseMissing({ definition, headerRow }: Layout, inputs: string[]): void {
  const missing = importedColumns(definition)
    .filter(({ input, isRequired }) => isRequired && !inputs.includes(input))
    .map(({ title }) => `“${title}”`);
  if (missing.length === 0) return;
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
  fillMerged(layout, all);
  correct(all, matching);
  fillDittos(layout, all);
  const usedTitles = fillFromBands(layout, all, bands, titles);
  const unwanted = setAside(layout, records, all, taken);
  const drafts = all.filter(({ number }) => !unwanted.has(number));

  const inputs = columns
    .map(({ input }) => input)
    .filter((input) => input in matching.columns || all.some(({ cells }) => cells[input]));
  refuseMissing(layout, inputs);
  refuseOtherUnits(layout, leftOut);
  if (records.length === 0 && !leftOut.some(({ weight }) => weight === 'record'))
    throw new SheetError(`表头下面没有任何${definition.label}`);

  const isShifted = shiftTest(layout, records);
  const shifted = new Set(records.flatMap(({ number, cells }) => (isShifted(cells) ? number : [])));
  const read = records.filter(({ number }) => !shifted.has(number) && !unwanted.has(number));
  return {
    matching,
    inputs,
    rows: drafts.map(({ number, cells, remarks }) => ({
      number,
      cells: inputs.map((input) => cells[input] ?? ''),
      ...(shifted.has(number) && !taken.has(number) && { isShifted: true }),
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
