import { utils, write, type CellObject, type WorkSheet } from 'xlsx';
import { DAY_MS, startOfDay } from '../../values/time';
import { readDate } from '../../values/typed-text';
import type { CellKind } from '../definition';

export type Value = string | number | null;

export interface WrittenSheet {
  name: string;
  columns: { title: string; kind: CellKind }[];
  rows: Value[][];
}

const WIDTH = { least: 8, most: 50, rowsMeasured: 200 };
const TEXT_FORMAT = '@';
const SERIAL_ZERO_MS = startOfDay('1899-12-30');
// Excel would take _x000D_ in a user's text for an escape of its own.
const LIKE_AN_ESCAPE = /_(?=x[\da-f]{4})/gi;
const LONGEST_CELL = 32_767;
// Earlier dates are written as text, since the reader takes a small number for a typed year.
const FIRST_DATE = '1930';

/** Always a value, never a formula: `=1+1` is written as those four characters. */
function cellOf(value: Value, kind: CellKind): CellObject | undefined {
  if (value === null) return undefined;
  if (typeof value === 'number' && kind !== 'identifier' && kind !== 'phone')
    return { t: 'n', v: value, z: kind === 'money' ? '#,##0.00' : 'General' };
  const text = String(value);
  // An error workbook holds 2016-02-30 too, which must not become the first of March.
  if (kind === 'date' && readDate(text) === text && text > FIRST_DATE) {
    return { t: 'n', v: (startOfDay(text) - SERIAL_ZERO_MS) / DAY_MS, z: 'yyyy-mm-dd' };
  }
  const escaped = text.replace(LIKE_AN_ESCAPE, '_x005F_');
  return { t: 's', v: escaped.slice(0, LONGEST_CELL).toWellFormed(), z: TEXT_FORMAT };
}

/** In half-width characters. */
const widthOf = (value: Value | undefined): number =>
  String(value ?? '').replace(/[^ -~]/g, '..').length;

function sheetOf({ columns, rows }: WrittenSheet): WorkSheet {
  const measured = rows.slice(0, WIDTH.rowsMeasured);
  const ref = utils.encode_range({
    s: { r: 0, c: 0 },
    e: { r: rows.length, c: columns.length - 1 },
  });
  return {
    '!ref': ref,
    '!data': [
      columns.map(({ title }) => cellOf(title, 'text')),
      ...rows.map((row) => columns.map(({ kind }, at) => cellOf(row[at] ?? null, kind))),
    ] as CellObject[][],
    '!cols': columns.map(({ title, kind }, at) => {
      const widest = Math.max(widthOf(title), ...measured.map((row) => widthOf(row[at])));
      const least = ['phone', 'date', 'money'].includes(kind) ? 12 : WIDTH.least;
      return { wch: Math.min(Math.max(widest, least), WIDTH.most) + 2 };
    }),
  };
}

export function writeWorkbook(sheets: WrittenSheet[]): Uint8Array {
  const book = utils.book_new();
  for (const sheet of sheets) utils.book_append_sheet(book, sheetOf(sheet), sheet.name);
  // Without shared strings, SheetJS marks text as the result of a formula.
  return write(book, {
    type: 'buffer',
    bookType: 'xlsx',
    bookSST: true,
    compression: true,
  }) as Uint8Array;
}
