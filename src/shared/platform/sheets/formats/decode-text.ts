import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { NOT_A_SHEET, SheetError, sheetLimits } from '../definition';

// GB18030 covers what Chinese Windows and Macs save.
const ENCODINGS = ['utf-8', 'gb18030', 'utf-16', 'utf-16-le', 'utf-16-be'];

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    // A file with a few damaged characters fits none; only their cells are refused, later.
    noMatchEncoding: 'utf-8',
    maxBytes: sheetLimits.fileBytes,
  });
  if (!encoding) throw new SheetError(NOT_A_SHEET);
  return iconv.decode(bytes, encoding);
}
