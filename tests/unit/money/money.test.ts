import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amount, formatFen, inCapitals, sum, toYuan } from '@shared/platform';
import { allocatePayments, usedAmountOf } from '@shared/money';

const seeded = { seed: 20_260_905, numRuns: 300 };
const fen = fc.integer({ min: 0, max: 100_000_000 });

test.each([
  [12, 180_000, 28_000, 5, 63_333],
  [12, 180_000, 28_000, 4, 50_666],
  [12, 240_000, 20_000, 5, 91_666],
  [12, 180_000, 30_000, 4, 50_000],
  [3, 200_000, 0, 1, 66_666],
])(
  'of %i lessons at %i less %i, %i cost %i',
  (lessonNumber, receivableAmount, discountAmount, used, cost) => {
    expect(usedAmountOf({ lessonNumber, receivableAmount, discountAmount }, used)).toBe(cost);
  },
);

test('the last lesson uses up the agreed price exactly', () => {
  const property = fc.property(fen, fc.integer({ min: 1, max: 999 }), (price, lessonNumber) => {
    const terms = { lessonNumber, receivableAmount: price, discountAmount: 0 };
    expect(usedAmountOf(terms, lessonNumber)).toBe(price);
  });
  fc.assert(property, seeded);
});

test('dividing payments between goods and tuition loses no fen of any method', () => {
  const methods = ['cash', 'wechat', 'card'] as const;
  const tenders = fc.array(fc.record({ amount: fen, payMethod: fc.constantFrom(...methods) }), {
    maxLength: 10,
  });
  const total = (rows: { amount: number }[]) => sum(rows.map((row) => row.amount));
  const property = fc.property(tenders, fen, (paid, goods) => {
    const parts = allocatePayments(paid, goods);
    expect(total(parts.filter(({ kind }) => kind === 'goods'))).toBe(Math.min(goods, total(paid)));
    for (const method of methods) {
      const isOfMethod = ({ payMethod }: { payMethod: string }) => payMethod === method;
      expect(total(parts.filter(isOfMethod))).toBe(total(paid.filter(isOfMethod)));
    }
  });
  fc.assert(property, seeded);
});

test('every amount survives the wire, and being shown and typed back', () => {
  const field = amount('金额');
  const property = fc.property(fen, (value) => {
    expect([field.parse(toYuan(value)), field.parse(formatFen(value))]).toEqual([value, value]);
  });
  fc.assert(property, seeded);
});

test.each([
  [1800, '壹仟捌佰元整'],
  [10, '壹拾元整'],
  [12_800.5, '壹万贰仟捌佰元伍角'],
  [10_005.03, '壹万零伍元零叁分'],
  [0.1 + 0.2, '叁角'],
  [1_000_000, '壹佰万元整'],
])('%d is %s', (yuan, capitals) => {
  expect(inCapitals(yuan)).toBe(capitals);
});
