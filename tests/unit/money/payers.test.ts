import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '@shared/platform';
import { drawInTurn, endDateOf, usedAmountOf, type Entitlement } from '@shared/money';

const held = (
  id: string,
  kind: Entitlement['kind'],
  fields: Partial<Entitlement> = {},
): Entitlement => ({
  id,
  kind,
  name: id,
  status: 'open',
  chargeMode: 0,
  campusId: 'here',
  studentId: 's',
  holderIds: ['s'],
  isShared: false,
  classId: kind === 'class' ? 'art1' : null,
  courseIds: ['art'],
  campusIds: null,
  startDate: null,
  endDate: null,
  startsOnUse: false,
  pauses: [],
  weeklyCap: null,
  usedDays: [],
  size: kind === 'pack' ? 1000 : 10,
  usedSize: 0,
  cancelledSize: 0,
  receivableAmount: 100_000,
  discountAmount: 0,
  ...fields,
});
const sitting = {
  studentId: 's',
  classId: 'art1',
  courseId: 'art',
  campusId: 'here',
  day: '2026-09-09',
  units: 150,
};
const payersOf = (all: Entitlement[], more = {}) =>
  drawInTurn(all, [{ ...sitting, ...more }])[0]!.map(({ charge, size }) => `${charge.id}:${size}`);

test('the order of use is the class, a card, the pack that expires first, the oldest pack', () => {
  const all = [
    held('1', 'pack'),
    held('2', 'pack'),
    held('3', 'pack', { endDate: '2026-12-01' }),
    held('4', 'timeCard'),
    held('5', 'class'),
  ];
  const order = [5, 4, 3, 2].flatMap((count) => payersOf(all.slice(0, count)));
  expect(order).toEqual(['5:1', '4:0', '3:150', '1:150']);
  expect(payersOf(all, { payerId: '2' })).toEqual(['2:150']);
});

test.each<[string, Entitlement['kind'], Partial<Entitlement>]>([
  ['for another course', 'pack', { courseIds: ['go'] }],
  ['for another campus', 'pack', { campusIds: ['there'] }],
  ["a sibling's own", 'pack', { holderIds: ['t'] }],
  ['expired', 'pack', { endDate: '2026-09-08' }],
  ['too short', 'pack', { usedSize: 800, cancelledSize: 100 }],
  ['paused', 'pack', { pauses: [{ from: '2026-09-09', to: '2026-09-09' }] }],
  ['not begun', 'timeCard', { startDate: '2026-09-10' }],
  ['at its cap', 'timeCard', { weeklyCap: 1, usedDays: ['2026-09-13'] }],
  ['closed', 'class', { status: 'refunded' }],
  ['for another class', 'class', { classId: 'art2' }],
])('what is %s does not pay', (_why, kind, fields) => {
  expect(payersOf([held('1', kind)])).toHaveLength(1);
  expect(payersOf([held('1', kind, fields)])).toEqual([]);
});

test('packs are filled in turn, none is stranded, and each adds up to its used amount', () => {
  const terms = fc.record({
    size: fc.integer({ min: 1, max: 900 }),
    receivableAmount: fc.nat(500_000),
  });
  const property = fc.property(fc.array(terms, { maxLength: 4 }), fc.nat(30), (bought, count) => {
    const packs = bought.map((pack, at) => held(`${at}`, 'pack', pack));
    const draws = drawInTurn(
      packs,
      Array.from({ length: count }, () => sitting),
    ).flat();
    let left = Math.min(count, Math.floor(sum(bought.map(({ size }) => size)) / 150)) * 150;
    for (const pack of packs) {
      const own = draws.filter(({ charge }) => charge.id === pack.id);
      const used = Math.min(left, pack.size);
      expect(sum(own.map(({ size }) => size))).toBe(used);
      expect(sum(own.map(({ amount }) => amount))).toBe(usedAmountOf(pack, used));
      left -= used;
    }
  });
  fc.assert(property, { seed: 20_260_905, numRuns: 300 });
});

test('pauses and extensions add their days, and resuming takes back the rest of a pause', () => {
  const paused = { kind: 'paused', firstDay: '2027-03-30', lastDay: '2027-04-08' } as const;
  const extended = { kind: 'extended', firstDay: '2027-04-11', lastDay: '2027-04-15' } as const;
  const resumed = { kind: 'resumed', firstDay: '2027-04-02', lastDay: null } as const;
  const ends = [[], [paused], [paused, extended], [paused, extended, resumed]].map((changes) =>
    endDateOf('2027-03-01', 31, changes),
  );
  expect(ends).toEqual(['2027-03-31', '2027-04-10', '2027-04-15', '2027-04-08']);
});
