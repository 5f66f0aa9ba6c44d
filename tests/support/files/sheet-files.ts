import { read, utils, write } from 'xlsx';

export type Cells = (string | number | null)[][];

export function csvFile(...lines: string[]) {
  return new File([lines.join('\r\n')], '名单.csv');
}

export function xlsxFile(rows: Cells) {
  const book = utils.book_new(utils.aoa_to_sheet(rows), '名单');
  return new File([write(book, { type: 'buffer', bookType: 'xlsx' })], '名单.xlsx');
}

export const fileOf = (bytes: unknown) => new File([bytes as Uint8Array<ArrayBuffer>], '导出.xlsx');

/** The first sheet's rows by heading, as Excel would show them. */
export function recordsIn(bytes: unknown) {
  const { Sheets, SheetNames } = read(bytes);
  return utils.sheet_to_json<Record<string, string>>(Sheets[SheetNames[0]!]!, { raw: false });
}

/** An answer as text that can be searched, whether it is an envelope or a file. */
export function searchable(body: { result?: unknown } | null) {
  const bytes = body?.result;
  if (!(bytes instanceof Uint8Array)) return JSON.stringify(body);
  return bytes[0] === 0x50 ? JSON.stringify(read(bytes).Sheets) : new TextDecoder().decode(bytes);
}
