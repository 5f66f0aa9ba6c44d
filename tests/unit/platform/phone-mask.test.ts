import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMaskedPhone, maskPhones, restorePhones } from '@shared/platform';

test.each([
  ['13856780123', '138****0123'],
  ['01056780123', '010****0123'],
  ['妈妈+8613856780123，家 0571-56780123', '妈妈+86138****0123，家 0571****0123'],
  ['138 5678 0123/13956780456', '138****0123/139****0456'],
  ['SF001-261225-0007 2026-09-05 1,800.00', 'SF001-261225-0007 2026-09-05 1,800.00'],
  ['1385678012345678901', '1385678012345678901'],
])('%s shows as %s', (text, shown) => expect(maskPhones(text)).toBe(shown));

test('any number that a form accepts is masked, and restored from its mask', () => {
  const phone = fc.stringMatching(/^(1[3-9]\d{9}|0[1-9]\d{8,10})$/);
  fc.assert(
    fc.property(phone, phone, (one, other) => {
      expect(isMaskedPhone(maskPhones(one))).toBe(true);
      const text = `${one}或${other}`;
      expect(restorePhones(`打${maskPhones(text)}`, text)).toBe(`打${text}`);
    }),
    { seed: 1 },
  );
});
