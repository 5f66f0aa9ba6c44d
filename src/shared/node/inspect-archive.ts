import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { NOT_A_SHEET, SheetError, sheetLimits, type Archive } from '@shared/platform';

const TOO_BIG_UNPACKED = '文件解压后超过 200 MB 的上限，请分成几个文件导入';

function refuse(): never {
  throw new SheetError(NOT_A_SHEET);
}

async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

/** Fails as soon as the entry outgrows the size that it declared. */
async function* textOf(zip: ZipFile, entry: Entry): AsyncIterable<string> {
  try {
    const stream = await zip.openReadStreamPromise(entry);
    yield* stream.setEncoding('utf8') as AsyncIterable<string>;
  } catch {
    refuse();
  }
}

/** Lists a zipped workbook's parts without unpacking them, and refuses one that is too big. */
export async function inspectArchive(bytes: Buffer): Promise<Archive> {
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false }).catch(refuse);
  const entries = await entriesOf(zip).catch(refuse);
  const unpacked = entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0);
  if (unpacked > sheetLimits.unpackedBytes) throw new SheetError(TOO_BIG_UNPACKED);
  const archive = new Map(
    entries.map((entry) => [
      entry.fileNameRaw.toString('latin1').toLowerCase().replaceAll('\\', '/'),
      () => textOf(zip, entry),
    ]),
  );
  // Of two parts with one name, only one would have its size checked.
  return archive.size === entries.length ? archive : refuse();
}

/** Proves the declared sizes, for a reader that unpacks everything at once. */
export async function readThrough(archive: Archive): Promise<void> {
  for (const part of archive.values()) await finished(Readable.from(part()).resume());
}
