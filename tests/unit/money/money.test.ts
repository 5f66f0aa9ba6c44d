import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amount, formatFen, inCapitals, sum, toYuan } from '@shared/platform';
import { sendBack, shareOut, usedAmountOf } from '@shared/money';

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
    expect(
      usedAmountOf(
        { size: lessonNumber, cancelledSize: 0, receivableAmount, discountAmount },
        used,
      ),
    ).toBe(cost);
  },
);

test('the last lesson uses up the agreed price exactly', () => {
  const property = fc.property(fen, fc.integer({ min: 1, max: 999 }), (price, lessonNumber) => {
    const terms = {
      size: lessonNumber,
      cancelledSize: 0,
      receivableAmount: price,
      discountAmount: 0,
    };
    expect(usedAmountOf(terms, lessonNumber)).toBe(price);
  });
  fc.assert(property, seeded);
});

test('a discount is shared out to the fen, and no share is a fen from its proportion', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 100_000_000 }), { minLength: 1, maxLength: 30 }),
    fen,
    (weights, off) => {
      const shares = shareOut(off, weights);
      expect(sum(shares)).toBe(off);
      for (const [at, share] of shares.entries())
        expect(Math.abs(share - (off * weights[at]!) / sum(weights))).toBeLessThan(1);
    },
  );
  fc.assert(property, seeded);
});

test('a refund goes back by no method more than it took', () => {
  const methods = ['cash', 'wechat', 'card'] as const;
  const property = fc.property(fc.tuple(fen, fen, fen), fen, (amounts, wanted) => {
    const taken = methods.map((payMethod, at) => ({ payMethod, amount: amounts[at]! }));
    const refund = Math.min(wanted, sum(amounts));
    const sent = sendBack(refund, taken, taken);
    expect(sum(sent.map((tender) => tender.amount))).toBe(refund);
    for (const tender of sent)
      expect(tender.amount).toBeLessThanOrEqual(
        amounts[methods.indexOf(tender.payMethod as never)]!,
      );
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
