import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHostUrl, readJoinCode, spellJoinCode } from '@shared/admin';

test('a code reads back as itself, and each of the first 80 bits changes it', () => {
  const hashes = fc.uint8Array({ minLength: 32, maxLength: 32 });
  fc.assert(
    fc.property(hashes, fc.nat(79), (hash, bit) => {
      const other = hash.map((byte, index) =>
        index === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte,
      );
      const code = spellJoinCode(hash);
      expect(readJoinCode(code)).toBe(code);
      expect(spellJoinCode(other)).not.toBe(code);
    }),
    { seed: 1 },
  );
});

test.each([
  ['01ab cdef ghjk mn1z', '01AB-CDEF-GHJK-MN1Z'],
  ['０１ａｂ－ＣＤＥＦ　ＧＨＪＫ——ＭＮ１Ｚ', '01AB-CDEF-GHJK-MN1Z'],
  ['olABCDEFGHJKMNIZ\n', '01AB-CDEF-GHJK-MN1Z'],
  ['01AB-CDEF-GHJK-MN1', undefined],
  ['01AB-CDEF-GHJK-MN1ZZ', undefined],
  ['', undefined],
])('the code %j is read as %s', (typed, code) => expect(readJoinCode(typed)).toBe(code));

test.each([
  ['192.168.1.20', 'https://192.168.1.20:8743'],
  ['１９２。１６８。１。２０：９０００', 'https://192.168.1.20:9000'],
  [' http://192.168.1.20:8743/ ', 'https://192.168.1.20:8743'],
  ['QIANTAI-1', 'https://qiantai-1:8743'],
  ['192.168.1.20:99999', undefined],
  ['192.168.1.20/desk', undefined],
  ['', undefined],
])('the address %j is read as %s', (typed, url) => expect(readHostUrl(typed)).toBe(url));
