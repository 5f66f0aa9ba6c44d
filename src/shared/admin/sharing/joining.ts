// What a clerk copies from the host's screen to join it: an address and a code.
import { halfWidth, readCode, readServerUrl, spellCode } from '@shared/platform';

export const SHARING_PORT = 8743;

const CODE_LENGTH = 16;

/** The first 80 bits of a hash. */
export const spellJoinCode = (hash: Uint8Array): string => spellCode(hash, CODE_LENGTH);

export const readJoinCode = (typed: string): string | undefined => readCode(typed, CODE_LENGTH);

/** Always HTTPS, whatever was typed, and on the usual port unless another is named. */
export function readHostUrl(typed: string): string | undefined {
  const bare = halfWidth(typed).replace(/^https?:\/\/|\/+$/gi, '');
  if (bare.includes('/')) return undefined;
  return readServerUrl(`https://${bare}${/:\d+$/.test(bare) ? '' : `:${SHARING_PORT}`}`);
}
