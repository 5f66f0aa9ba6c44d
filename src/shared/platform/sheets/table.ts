// From a file to the rows to be imported, still as text.
import { unitFault } from './cells/units';
import {
  columnLetter,
  importedColumns,
  SheetError,
  sheetLimits,
  TOO_MANY_ROWS,
  type SheetDefinition,
} from './definition';
import type { Grid } from './grid';
import { columnFor, headingsAt, isRowCounter, notesOf, type Heading } from './headings';
import type { Matching } from './matching';
import type { Candidate } from './outline';
import { recordsOf, shiftTest, type Layout } from './records';

/** The columns that an error workbook adds. */
export const ORIGINAL_ROW = '原行号';
export const REASON = '错误原因';

export interface TableRow {
  number: number;
  /** In the order of `Table.inputs`. */
  cells: string[];
  isShifted?: boolean;
}

export interface Table {
  matching: Matching;
  inputs: string[];
  rows: TableRow[];
  /** Headings that nothing is imported from. */
  ignored: string[];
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

function refuseOtherUnits({ grid, headerRow, matched }: Layout): void {
  for (const { column, text } of headingsAt(grid, headerRow)) {
    const meant = matched.find(({ at }) => at === column);
    const fault = meant && unitFault(notesOf(text).join(), meant);
    if (fault)
      throw new SheetError(`第 ${headerRow} 行 ${columnLetter(column)} 列“${text}”${fault}`);
  }
}

export function tableOf(grid: Grid, matching: Matching, definition: SheetDefinition): Table {
  const missing = missingFrom(matching, definition);
  if (missing.length > 0) {
    const where =
      matching.headerRow > 0 ? `第 ${matching.headerRow} 行的表头里` : '没有找到表头，也就';
    throw new SheetError(
      `${where}找不到${missing.join('')}这${missing.length > 1 ? '几' : '一'}列。请补上表头，或在预览里指定`,
    );
  }
  const matched = importedColumns(definition).flatMap((column) => {
    const at = matching.columns[column.input];
    return at === undefined ? [] : [{ ...column, at }];
  });
  const layout = { grid, definition, headerRow: matching.headerRow, matched };
  refuseOtherUnits(layout);
  const data = recordsOf(layout);
  if (data.length === 0) throw new SheetError(`表头下面没有任何${definition.label}`);
  if (data.length > sheetLimits.rows) throw new SheetError(TOO_MANY_ROWS);
  const isShifted = shiftTest(layout, data);

  const isKnown = (heading: Heading): boolean => {
    const meant = columnFor(definition, heading)?.column;
    const isOurs = [ORIGINAL_ROW, REASON].includes(heading.text);
    return isOurs || isRowCounter(heading.text) || (meant !== undefined && !meant.input);
  };
  return {
    matching,
    inputs: matched.map(({ input }) => input),
    rows: data.map(({ number, cells }) => ({
      number,
      cells: matched.map(({ at }) => cells[at] ?? ''),
      ...(isShifted(cells) && { isShifted: true }),
    })),
    ignored: headingsAt(grid, matching.headerRow)
      .filter((heading) => !matched.some(({ at }) => at === heading.column) && !isKnown(heading))
      .map(({ group, text }) => group + text),
  };
}
