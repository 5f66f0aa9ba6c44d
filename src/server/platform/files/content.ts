import { extensionOf, type Extension } from '@shared/platform';

const HEAD_BYTES = 1024;
const ANY_BYTES = 'application/octet-stream';

/**
 * How a file of each type begins, in hexadecimal. The file-type package takes UTF-16 text for audio,
 * and knows no HTML, no PDF after a blank line and no MP3 with padding after its tag.
 */
type Signatures = Record<string, RegExp>;

// Any of them under any image's name: chat programs save PNGs as .jpg.
const IMAGE: Signatures = {
  'image/jpeg': /^ffd8ff/,
  'image/png': /^89504e470d0a1a0a/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
  'image/bmp': /^424d.{8}00000000/,
};
// Old and new containers, and the RTF and HTML that other systems export under Office's names.
const OFFICE: Signatures = { [ANY_BYTES]: /^(d0cf11e0a1b11ae1|504b0304|7b5c727466|(efbbbf)?3c)/ };
// No zero byte, unless it is UTF-16.
const TEXT: Signatures = { [ANY_BYTES]: /^(fffe|feff|((?!00)..)+$)/ };

const signatures: Record<Extension, Signatures> = {
  jpg: IMAGE,
  jpeg: IMAGE,
  png: IMAGE,
  gif: IMAGE,
  webp: IMAGE,
  bmp: IMAGE,
  // Readers look for the header anywhere in the first kilobyte.
  pdf: { 'application/pdf': /^(..)*255044462d/ },
  xlsx: OFFICE,
  xls: OFFICE,
  docx: OFFICE,
  doc: OFFICE,
  pptx: OFFICE,
  ppt: OFFICE,
  wps: OFFICE,
  txt: TEXT,
  csv: TEXT,
  zip: { 'application/zip': /^504b(0304|0506)/ },
  rar: { 'application/vnd.rar': /^526172211a07/ },
  '7z': { 'application/x-7z-compressed': /^377abcaf271c/ },
  mp3: { 'audio/mpeg': /^(494433|ff[ef])/ },
  mp4: { 'video/mp4': /^.{8}66747970/ },
};

/** Undefined unless the content is what the name says. The sender's own label is never used. */
export async function contentTypeOf(file: File): Promise<string | undefined> {
  const extension = extensionOf(file.name);
  if (!extension) return undefined;
  const head = Buffer.from(await file.slice(0, HEAD_BYTES).arrayBuffer()).toString('hex');
  return Object.entries(signatures[extension]).find(([, start]) => start.test(head))?.[0];
}
