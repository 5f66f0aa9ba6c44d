import { read, set_cptable, type ParsingOptions, type WorkBook, type WorkSheet } from 'xlsx';
import * as codePages from 'xlsx/dist/cpexcel.full.mjs';
import { textOfCell } from './cell-text';
import {
  MOST_FILLED_ROWS,
  SheetError,
  sheetLimits,
  TOO_MANY_COLUMNS,
  TOO_MANY_ROWS,
} from './definition';
import type { Grid, GridRow } from './grid';
import { decodeText, readDelimited } from './text-files';

// Excel 95 files are in a code page.
set_cptable(codePages);

export const NOT_A_SHEET =
  '这不是表格文件，或者文件已损坏。请用 Excel 或 WPS 打开，另存为 .xlsx 再试';
const GBK = 936;

const OPTIONS: ParsingOptions = {
  dense: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  // Text in a web page's table stays text, as it does in a CSV.
  raw: true,
  UTC: true,
};

const startsWith = (bytes: Uint8Array, ...mark: number[]): boolean =>
  mark.every((byte, at) => bytes[at] === byte);

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, 0x50, 0x4b, 0x03, 0x04);

/** A compound file, or the bare record stream that some old systems write. */
const isOldExcel = (bytes: Uint8Array): boolean =>
  startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0) ||
  (bytes[0] === 0x09 && [0, 2, 4, 8].includes(bytes[1] ?? 1) && bytes[3] === 0);

function parse(content: Uint8Array | string): WorkBook {
  try {
    if (typeof content === 'string') return read(content, { ...OPTIONS, type: 'string' });
    return read(content, {
      ...OPTIONS,
      type: 'buffer',
      codepage: isZip(content) ? undefined : GBK,
    });
  } catch (error) {
    const isLocked = error instanceof Error && /password|encrypt/i.test(error.message);
    throw new SheetError(isLocked ? '文件设了密码，请去掉密码后再导入' : NOT_A_SHEET);
  }
}

function gridOf(name: string, sheet: WorkSheet, is1904: boolean): Grid {
  const rows: GridRow[] = [];
  const filledColumns = new Set<number>();
  // forEach skips the holes of a sheet that is formatted far beyond its data.
  sheet['!data']?.forEach((row, index) => {
    const cells: string[] = [];
    row?.forEach((cell, column) => {
      const text = cell ? textOfCell(cell, is1904) : '';
      if (!text.trim()) return;
      cells[column] = text;
      filledColumns.add(column);
    });
    if (cells.length > 0) rows.push({ number: index + 1, cells });
  });
  if (rows.length > MOST_FILLED_ROWS) throw new SheetError(TOO_MANY_ROWS);
  if (filledColumns.size > sheetLimits.columns) throw new SheetError(TOO_MANY_COLUMNS);

  const merges = (sheet['!merges'] ?? []).map(({ s: start, e: end }) => ({
    firstRow: start.r + 1,
    lastRow: end.r + 1,
    firstColumn: start.c,
    lastColumn: end.c,
  }));
  return { name, rows, merges, isDelimited: false };
}

/** Lines that were pasted, or opened with the wrong separator, all land in the first column. */
function splitIfOneColumn(grid: Grid, score: (grid: Grid) => number): Grid {
  if (grid.rows.some(({ cells }) => cells.length > 1)) return grid;
  const lines: string[] = [];
  for (const { number, cells } of grid.rows)
    lines[number - 1] = cells.join('').replace(/[\r\n]/g, ' ');
  const split = readDelimited(grid.name, lines.join('\n').replaceAll('"', ''), score);
  return score(split) > score(grid) ? split : grid;
}

/** The visible sheets of a file, whose format is judged by its content. `score` rates a way to split text. */
export function readWorkbook(bytes: Uint8Array, score: (grid: Grid) => number): Grid[] {
  let content: Uint8Array | string = bytes;
  if (!isZip(bytes) && !isOldExcel(bytes)) {
    const text = decodeText(bytes);
    const head = text.slice(0, 1000);
    // oxlint-disable-next-line no-control-regex -- text has none of these; pictures and programs do
    if (/^%PDF|[\u0000-\u0008]/.test(head)) throw new SheetError(NOT_A_SHEET);
    if (!/^\s*<[?!a-z]/i.test(head)) return [readDelimited('Sheet1', text, score)];
    content = text.trimStart();
  }

  const book = parse(content);
  const is1904 = Boolean(book.Workbook?.WBProps?.date1904);
  return book.SheetNames.flatMap((name, index) => {
    const sheet = book.Sheets[name];
    const isHidden = Boolean(book.Workbook?.Sheets?.[index]?.Hidden);
    return sheet && !isHidden ? [splitIfOneColumn(gridOf(name, sheet, is1904), score)] : [];
  });
}
