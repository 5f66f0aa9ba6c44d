// Builds spreadsheet files as other programs write them, and reads them as the import does.
import { CFB, utils, write, type BookType, type CellObject } from 'xlsx';
import {
  CellFault,
  importedColumns,
  readCell,
  type Matching,
  type SheetColumn,
} from '@shared/platform';
import { studentSheet } from '@shared/students';
import { sheetWork } from '@shared/node/sheet-work';

export type Cell = string | number | null | CellObject;
export type Content = string | Uint8Array;

export interface Sheet {
  name?: string;
  rows: Cell[][];
  merges?: string[];
  isHidden?: boolean;
  hiddenRows?: number[];
}

export const numberCell = (value: number, format: string): CellObject => ({
  t: 'n',
  v: value,
  z: format,
});

export function workbook(sheets: Sheet | Sheet[], bookType: BookType = 'xlsx', date1904 = false) {
  const book = utils.book_new();
  const all = [sheets].flat();
  for (const { name, rows, merges = [], hiddenRows = [] } of all) {
    const sheet = utils.aoa_to_sheet(structuredClone(rows));
    sheet['!merges'] = merges.map((range) => utils.decode_range(range));
    sheet['!rows'] = rows.map((_cells, at) => ({ hidden: hiddenRows.includes(at + 1) }));
    utils.book_append_sheet(book, sheet, name);
  }
  book.Workbook = {
    WBProps: { date1904 },
    Sheets: all.map(({ isHidden }) => ({ Hidden: isHidden ? 1 : 0 })),
  };
  return write(book, { type: 'buffer', bookType, bookSST: true }) as Uint8Array;
}

/** An .xls file whose percentages have another of the formats that are known by number. */
export function xlsWithFormat(rows: Cell[][], formatId: number) {
  const file = Buffer.from(workbook({ rows }, 'biff8'));
  const percentStyle = Buffer.from('e000140000000a00', 'hex');
  file[file.indexOf(percentStyle) + 6] = formatId;
  return file;
}

export function container(parts: Record<string, Content>, fileType: 'zip' | 'cfb' = 'zip') {
  const file = CFB.utils.cfb_new();
  for (const [path, content] of Object.entries(parts))
    CFB.utils.cfb_add(file, `/${path}`, Buffer.from(content));
  return Buffer.from(CFB.write(file, { fileType, type: 'buffer' }));
}

/** An .xlsx file from its XML. Style 1 has the first of `formatIds`, and so on; the last is struck through. */
export function rawXlsx(rows: string, { strings = '', formatIds = [] as number[] } = {}) {
  const link = (kind: string, target: string) =>
    `<Relationship Id="${kind}" Type="relationships/${kind}" Target="${target}"/>`;
  const styles = [0, ...formatIds].map((id) => `<xf numFmtId="${id}"/>`).join('');
  return container({
    'xl/workbook.xml':
      '<workbook><sheets><sheet name="名单" sheetId="1" r:id="worksheet"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('worksheet', '/xl/worksheets/Sheet1.xml')}${link('styles', 'styles.xml')}${link('sharedStrings', 'sharedStrings.xml')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><fonts><font/><font><strike/></font></fonts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${styles}<xf numFmtId="0" fontId="1"/></cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/worksheets/Sheet1.xml': `<?xml version="1.0"?><worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
}

/** A row of inline strings, except for cells that are already XML. */
export function xmlRow(...cells: string[]) {
  const inline = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  return `<row>${cells.map((cell) => (cell.startsWith('<c') ? cell : inline(cell))).join('')}</row>`;
}

export const delimited = (rows: Cell[][], delimiter = ',', newline = '\n') =>
  rows.map((cells) => (cells as string[]).join(delimiter)).join(newline);

export const htmlRows = (rows: string[][]) =>
  rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('\n');

export function webArchive(html: string, encoding: 'base64' | 'quoted-printable') {
  const bytes = Buffer.from(html);
  const body =
    encoding === 'base64'
      ? bytes.toString('base64').replace(/.{76}/g, '$&\r\n')
      : bytes.toString('hex').toUpperCase().replace(/../g, '=$&').replace(/.{75}/g, '$&=\r\n');
  const part = `Content-Transfer-Encoding: ${encoding}\r\nContent-Type: text/html\r\n\r\n${body}`;
  return `MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="--=_Part"\r\n\r\n----=_Part\r\n${part}\r\n----=_Part--`;
}

/** Node only decodes GBK, so each character's two bytes are found by decoding all of them. */
export function gbk(text: string) {
  const decoder = new TextDecoder('gbk');
  const pairs = Array.from({ length: 94 * 94 }, (_unused, at) => [
    0xa1 + Math.floor(at / 94),
    0xa1 + (at % 94),
  ]);
  const bytesOf = new Map(pairs.map((pair) => [decoder.decode(Uint8Array.from(pair)), pair]));
  return Uint8Array.from(
    Array.from(text, (each) => bytesOf.get(each) ?? [each.charCodeAt(0)]).flat(),
  );
}

const GRADES = [
  '大班',
  ...Array.from('一二三四五六七八九', (year) => `${year}年级`),
  '高一',
  '高二',
  '高三',
];

function optionsOf({ codes, input }: SheetColumn) {
  if (input === 'grade') return GRADES.map((text) => ({ value: text, text }));
  return Object.entries(codes ?? {}).map(([value, text]) => ({ value, text }));
}

/** The cell's value, or its fault after an exclamation mark. */
export function valueOf(text: string, column: SheetColumn, options = optionsOf(column)) {
  try {
    return readCell(text, column, options);
  } catch (error) {
    if (error instanceof CellFault) return `!${error.message}`;
    throw error;
  }
}

export const studentColumn = (input: string) =>
  importedColumns(studentSheet).find((column) => column.input === input)!;

export const studentTable = (content: Content, matching?: Matching) =>
  sheetWork.table({ file: new Blob([Buffer.from(content)]), definition: studentSheet, matching });

export async function studentsIn(content: Content, matching?: Matching) {
  const { inputs, rows } = await studentTable(content, matching);
  return rows.map(({ cells, isShifted }): Record<string, unknown> => {
    const values = inputs.map((input, at) => [input, valueOf(cells[at]!, studentColumn(input))]);
    return isShifted ? { isShifted } : Object.fromEntries(values);
  });
}

export const HEADER = ['姓名', '手机号', '性别', '生日', '年级'];
export const ROWS = [
  ['何小满', '13800000321', '女', '2016-03-05', '三年级'],
  ['古丽·艾山', '13900000654', '男', '2015-11-20', '七年级'],
];
export const STUDENTS = [
  { name: '何小满', phone: '13800000321', sex: '2', birthday: '2016-03-05', grade: '三年级' },
  { name: '古丽·艾山', phone: '13900000654', sex: '1', birthday: '2015-11-20', grade: '七年级' },
];
