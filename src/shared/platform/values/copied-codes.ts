// Codes that people copy by hand, in Crockford's alphabet, which has no letter that looks like a digit.
import { halfWidth } from './typed-text';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const grouped = (symbols: string): string => symbols.replace(/(.{4})(?!$)/g, '$1-');

/** Five bits to a symbol. */
export function spellCode(bytes: Uint8Array, length: number): string {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const symbolAt = (index: number): string =>
    ALPHABET.charAt(parseInt(bits.slice(index * 5, index * 5 + 5), 2));
  return grouped(Array.from({ length }, (_, index) => symbolAt(index)).join(''));
}

export function readCode(typed: string, length: number): string | undefined {
  const symbols = halfWidth(typed)
    .toUpperCase()
    .replace(/[\s_\p{Pd}−]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return new RegExp(`^[${ALPHABET}]{${length}}$`).test(symbols) ? grouped(symbols) : undefined;
}
