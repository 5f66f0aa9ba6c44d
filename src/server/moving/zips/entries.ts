// The files in a zip. Their names are only ever text: nothing is unpacked under one.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { sheetLimits, sum } from '@shared/platform';
import { zipLimits } from '@shared/moving';
import { Refusal } from '@server/platform';

/** Workbooks and pictures hardly shrink, and plain text seldom by more than this. */
const MOST_SHRINKAGE = 10;
/** What systems and Office leave beside people's files. */
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$|~\$[^/]*$)|\/$/i;

export interface Zipped {
  path: string;
  size: number;
  /** Fails as soon as it outgrows its `size`. */
  open: () => Promise<AsyncIterable<Uint8Array>>;
}

function damaged(): never {
  throw Refusal.at('file', '这不是 zip 压缩包，或者它已损坏');
}

/** Chinese Windows writes names in GBK. */
const pathOf = ({ fileNameRaw: raw }: Entry): string =>
  (isUtf8(raw) ? raw.toString() : iconv.decode(raw, 'gb18030')).replaceAll('\\', '/').normalize();

async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

export async function withZip<Result>(
  place: string,
  work: (files: Zipped[]) => Promise<Result>,
): Promise<Result> {
  const zip = await yauzl
    .openPromise(place, { decodeStrings: false, autoClose: false })
    .catch(damaged);
  try {
    if (zip.entryCount > zipLimits.entries)
      throw Refusal.at('file', `压缩包里最多 ${zipLimits.entries} 个文件，请分成几个`);
    const entries = await entriesOf(zip).catch(damaged);
    if (entries.some((entry) => entry.isEncrypted()))
      throw Refusal.at('file', '压缩包有密码。请先解压，再放入里面的表格');
    const unpacked = sum(entries.map(({ uncompressedSize }) => uncompressedSize));
    if (unpacked > Math.max(sheetLimits.unpackedBytes, zip.fileSize * MOST_SHRINKAGE))
      throw Refusal.at('file', '压缩包解压后太大了。请先解压，再放入里面的表格');
    const files = entries.map((entry) => ({
      path: pathOf(entry),
      size: entry.uncompressedSize,
      open: () => zip.openReadStreamPromise(entry),
    }));
    return await work(files.filter(({ path }) => !LITTER.test(path)));
  } finally {
    zip.close();
  }
}
