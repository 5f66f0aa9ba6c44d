// What a clerk copies from the host's screen to join it: an address and a code.
import { readServerUrl } from './server-url';
import { halfWidth } from './typed-text';

export const SHARING_PORT = 8743;

// Crockford's alphabet, which has no letter that looks like a digit.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 16;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

const grouped = (symbols: string): string => symbols.replace(/(.{4})(?!$)/g, '$1-');

/** The first 80 bits of a hash. */
export function spellJoinCode(hash: Uint8Array): string {
  const bits = [...hash].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const symbolAt = (index: number): string =>
    ALPHABET.charAt(parseInt(bits.slice(index * 5, index * 5 + 5), 2));
  return grouped(Array.from({ length: CODE_LENGTH }, (_, index) => symbolAt(index)).join(''));
}

export function readJoinCode(typed: string): string | undefined {
  const symbols = halfWidth(typed)
    .toUpperCase()
    .replace(/[\s_\p{Pd}−]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return CODE.test(symbols) ? grouped(symbols) : undefined;
}

/** Always HTTPS, whatever was typed, and on the usual port unless another is named. */
export function readHostUrl(typed: string): string | undefined {
  const bare = halfWidth(typed).replace(/^https?:\/\/|\/+$/gi, '');
  if (bare.includes('/')) return undefined;
  return readServerUrl(`https://${bare}${/:\d+$/.test(bare) ? '' : `:${SHARING_PORT}`}`);
}
