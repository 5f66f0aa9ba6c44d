import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MOST_FILLED_ROWS, SheetError, sheetLimits, TOO_MANY_ROWS } from '../sheets/definition';
import { NOT_A_SHEET } from '../sheets/read-workbook';

const TOO_BIG_UNPACKED = '文件解压后超过 200 MB 的上限，请分成几个文件导入';
const VALUE_OR_ROW_END = /<\/(?:\w+:)?(v|is|row)>/g;
// No sheet can hold the limit in less.
const LEAST_BYTES_A_ROW = 25;

const open = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);

function entriesOf(archive: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    archive.on('entry', (entry: Entry) => entries.push(entry));
    archive.on('end', () => resolve(entries));
    archive.on('error', reject);
  });
}

/** Reads an entry to its end, which fails as soon as it outgrows the size that it declared. */
async function readThrough(archive: ZipFile, entry: Entry): Promise<void> {
  const stream = await promisify(archive.openReadStream.bind(archive))(entry);
  const mayBeTooLong = entry.uncompressedSize > MOST_FILLED_ROWS * LEAST_BYTES_A_ROW;
  let [filledRows, hasValue, carried] = [0, false, ''];
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if (!mayBeTooLong) continue;
    const xml = carried + chunk.toString('latin1');
    const cut = xml.lastIndexOf('>') + 1;
    carried = xml.slice(cut).slice(-20);
    for (const [, tag] of xml.matchAll(VALUE_OR_ROW_END)) {
      if (tag === 'row' && hasValue) filledRows++;
      hasValue = tag !== 'row';
    }
    if (filledRows > MOST_FILLED_ROWS) throw new SheetError(TOO_MANY_ROWS);
  }
}

/** Refuses a zipped workbook that is past a limit, holding only a chunk of it at a time. */
export async function inspectArchive(bytes: Buffer): Promise<void> {
  try {
    const archive = await open(bytes, { autoClose: false, decodeStrings: false });
    const entries = await entriesOf(archive);
    const unpacked = entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0);
    if (unpacked > sheetLimits.unpackedBytes) throw new SheetError(TOO_BIG_UNPACKED);
    for (const entry of entries) await readThrough(archive, entry);
  } catch (error) {
    throw error instanceof SheetError ? error : new SheetError(NOT_A_SHEET);
  }
}
