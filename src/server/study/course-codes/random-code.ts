import { randomInt } from 'node:crypto';

/** Without 0, O, 1, I and L, which print alike. Twelve of these are 59 bits. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

const group = (): string =>
  Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const randomCode = (): string => [group(), group(), group()].join('-');
