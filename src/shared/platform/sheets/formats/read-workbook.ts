// Judges a file's format by its content. An .xlsx file is streamed by read-xlsx.ts instead.
import { read, set_cptable, SSF, type CellObject, type ParsingOptions, type WorkBook } from 'xlsx';
import { FORMULA_ERROR, NOT_CALCULATED } from '../cells/cell-fault';
import { booleanText, BUILT_IN_FORMATS, numberWriter, type NumberWriter } from '../cells/cell-text';
import { NOT_A_SHEET, SheetError } from '../definition';
import type { Grid } from '../grid';
import { GridBuilder } from './grid-builder';
import { readDelimited } from './text-files';
import { struckCellsIn } from './xls-strikes';

const LOCKED = '文件设了密码，请去掉密码后再导入';
const GBK = 936;
// Without `cellStyles`, it does not say which rows are hidden.
const OPTIONS: ParsingOptions = {
  dense: true,
  cellStyles: true,
  cellNF: true,
  cellText: false,
  UTC: true,
};

const ssf = SSF as { load: (format: string, id: number) => void };

const startsWith = (bytes: Uint8Array, ...mark: number[]): boolean =>
  mark.every((byte, at) => bytes[at] === byte);

// Not file-type: it unpacks a zip to name it, before its size is checked, and knows no bare records.
export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, 0x50, 0x4b, 0x03, 0x04);

const isCompound = (bytes: Uint8Array): boolean => startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0);

/** The record stream of an .xls file by itself, as some old systems write it. */
const isBareExcel = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x09 && [0, 2, 4, 8].includes(bytes[1] ?? 1) && bytes[3] === 0;

function parse(content: Uint8Array | string): WorkBook {
  if (typeof content === 'string') {
    // SheetJS would cut the entity of a character such as 𠮷 to 16 bits.
    const xml = content.replace(/&#(\d{5,7}|x[\da-f]{5,6});/gi, (_whole, point: string) =>
      String.fromCodePoint(Number(`0${point}`)),
    );
    return read(xml, { ...OPTIONS, type: 'string' });
  }
  if (isZip(content)) return read(content, { ...OPTIONS, type: 'buffer' });
  for (const [id, format] of BUILT_IN_FORMATS) ssf.load(format, id);
  return read(content, { ...OPTIONS, type: 'buffer', codepage: GBK });
}

function gridsOf(book: WorkBook, struck: ReturnType<typeof struckCellsIn> = []): Grid[] {
  const is1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const writers = new Map<string, NumberWriter>();

  function textOf({ t: type, v: value, z, f: formula }: CellObject): string {
    if (type === 'e') return FORMULA_ERROR;
    if (value === undefined) return formula ? NOT_CALCULATED : '';
    if (typeof value === 'boolean') return booleanText(value);
    if (typeof value !== 'number')
      return value instanceof Date ? value.toISOString().slice(0, 10) : value;
    const format = String(z ?? 'General');
    const writer = writers.get(format) ?? numberWriter(format, is1904);
    writers.set(format, writer);
    return writer(value);
  }

  return book.SheetNames.map((name, index) => {
    const [sheet, grid] = [book.Sheets[name], new GridBuilder()];
    if (!sheet) throw new SheetError(NOT_A_SHEET);
    // forEach skips the holes of a sheet that is formatted far beyond its data.
    sheet['!data']?.forEach((cells, row) =>
      cells?.forEach((cell, column) => cell && grid.put(row + 1, column, textOf(cell))),
    );
    for (const range of sheet['!merges'] ?? []) grid.merge(range);
    sheet['!rows']?.forEach((row, at) => row?.hidden && grid.hide(at + 1));
    for (const [row, column] of struck[index] ?? []) grid.strike(row + 1, column);
    return grid.finish(name, Boolean(book.Workbook?.Sheets?.[index]?.Hidden));
  });
}

async function readAnyFormat(bytes: Uint8Array, score: (grid: Grid) => number): Promise<Grid[]> {
  if (isCompound(bytes)) return gridsOf(parse(bytes), struckCellsIn(bytes));
  if (isZip(bytes) || isBareExcel(bytes)) return gridsOf(parse(bytes));
  // The encodings' models are slow to load, and a workbook needs none.
  const { decodeText } = await import('./decode-text');
  const { readWebArchive, readWebPage } = await import('./web-pages');
  const text = decodeText(bytes);
  const head = text.slice(0, 2000).trimStart();
  // A letter in RTF, or text that is garbled from its first line on.
  if (/^\{\\rtf|^.*\ufffd{3}/.test(head)) throw new SheetError(NOT_A_SHEET);
  if (/^MIME-Version:/im.test(head)) return readWebArchive(text);
  if (!/^<[?!a-z]/i.test(head)) return [readDelimited('Sheet1', text, score)];
  if (/<(\w+:)?Workbook[\s>]|<office:document/.test(head)) return gridsOf(parse(text.trimStart()));
  const page = readWebPage(text);
  // Such as a sign-in page that was saved in place of an export, or a frame around other files.
  if (page.rows.length === 0) throw new SheetError(NOT_A_SHEET);
  return [page];
}

/** The sheets of a file. `score` rates a way to split text. */
export async function readWorkbook(
  bytes: Uint8Array,
  score: (grid: Grid) => number,
): Promise<Grid[]> {
  // Excel 95 files are in a code page. The tables are slow to load, and an .xlsx needs none.
  set_cptable(await import('xlsx/dist/cpexcel.full.mjs'));
  try {
    return await readAnyFormat(bytes, score);
  } catch (error) {
    if (error instanceof SheetError) throw error;
    const isLocked = error instanceof Error && /password|encrypt/i.test(error.message);
    throw new SheetError(isLocked ? LOCKED : NOT_A_SHEET, { cause: error });
  }
}
