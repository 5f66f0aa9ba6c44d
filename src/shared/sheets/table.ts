// From a file to the rows to be imported, still as text.
import {
  columnLetter,
  importedColumns,
  SheetError,
  sheetLimits,
  TOO_MANY_ROWS,
  type SheetDefinition,
} from './definition';
import type { Grid, GridRow } from './grid';
import { columnFor, headingsAt, type Matching } from './matching';
import type { Candidate } from './outline';

/** The columns that an error workbook adds. */
export const ORIGINAL_ROW = '原行号';
export const REASON = '错误原因';

const NOT_DATA = new Set(['序号', 'no', 'no.', '#', ORIGINAL_ROW, REASON]);
const FOOTNOTE =
  /^\s*([合总小共]\s*计|共\s*\d|总人数|(制表|填表|审核|导出|打印)(人|时间|日期)|(备?注|说明)\s*[:：]|total\b|#\s)/i;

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

/** A value merged down several rows belongs to each. Not so a name, or its second row would be a second person. */
function fillMerged({ merges }: Grid, rows: GridRow[], nameColumn: number | undefined): void {
  if (merges.length === 0) return;
  const byNumber = new Map(rows.map(({ number, cells }) => [number, cells]));
  const lastNumber = rows.at(-1)?.number ?? 0;
  for (const { firstRow, lastRow, firstColumn: column } of merges) {
    const value = byNumber.get(firstRow)?.[column];
    if (!value || column === nameColumn) continue;
    for (let number = firstRow + 1; number <= Math.min(lastRow, lastNumber); number++) {
      const cells = byNumber.get(number);
      if (cells) cells[column] ??= value;
    }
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
  const required = matched.filter(({ isRequired }) => isRequired);
  const header = grid.rows.find(({ number }) => number === matching.headerRow)?.cells;
  const headings = headingsAt(grid, matching.headerRow);
  const width = Math.max(header?.length ?? Infinity, ...matched.map(({ at }) => at + 1));

  function isRecord({ cells }: GridRow): boolean {
    const filled = matched.filter(({ at }) => cells[at]?.trim());
    // Printed lists repeat their heading on each page.
    if (filled.every(({ at }) => cells[at]?.trim() === header?.[at]?.trim())) return false;
    const isWhole = required.every(
      ({ at }) => /[\p{L}\p{N}]/u.test(cells[at] ?? '') && !FOOTNOTE.test(cells[at] ?? ''),
    );
    return isWhole || !FOOTNOTE.test(cells.find((cell) => cell?.trim()) ?? '');
  }

  const data = grid.rows.filter((row) => row.number > matching.headerRow && isRecord(row));
  if (data.length === 0) throw new SheetError(`表头下面没有任何${definition.label}`);
  if (data.length > sheetLimits.rows) throw new SheetError(TOO_MANY_ROWS);
  fillMerged(grid, data, required[0]?.at);

  const isKnown = (heading: (typeof headings)[number]): boolean => {
    const meant = columnFor(definition, heading)?.column;
    return NOT_DATA.has(heading.text.toLowerCase()) || (meant !== undefined && !meant.input);
  };
  return {
    matching,
    inputs: matched.map(({ input }) => input),
    rows: data.map(({ number, cells }) => ({
      number,
      cells: matched.map(({ at }) => cells[at] ?? ''),
      ...(grid.isDelimited &&
        cells.slice(width).some((cell) => cell.trim()) && { isShifted: true }),
    })),
    ignored: headings
      .filter((heading) => !matched.some(({ at }) => at === heading.column) && !isKnown(heading))
      .map(({ group, text }) => group + text),
  };
}
