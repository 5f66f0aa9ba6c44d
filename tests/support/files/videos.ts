import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const MIB = 1024 * 1024;
export const CLIP = readFileSync('src/server/curriculum/manifest/demo/clip.mp4');

/** The head of an mp4 box that players skip. */
export function freeBoxHead(boxBytes: number) {
  const head = Buffer.from('0000free');
  head.writeUInt32BE(boxBytes);
  return head;
}

/** The demo's eight seconds, padded to a size. No two parts are alike, so a misplaced one shows. */
export function sampleMp4(size: number) {
  const padding = size - CLIP.length;
  return Buffer.concat([CLIP, freeBoxHead(padding), randomBytes(padding - 8)]);
}

export const sha256Of = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
