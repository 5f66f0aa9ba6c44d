import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  emptyGrid,
  faultOfLayout,
  gridOf,
  markSelection,
  numberingOf,
  presets,
  seatsOf,
  toggleBox,
  type SeatGrid,
  type SeatMark,
} from '@shared/teaching';
import { centreOf, fitted, spotAt, zoomed } from '@features/teaching/seats/map/scene';

const SEEDED = { seed: 35, numRuns: 200 };
const SIZE = { width: 6, height: 4 };

const spot = fc.record({
  x: fc.integer({ min: 1, max: SIZE.width }),
  y: fc.integer({ min: 1, max: SIZE.height }),
});
const mark = fc.constantFrom<SeatMark>('normal', 'pair', 'pair', 'locked', 'aisle');

function draw(grid: SeatGrid, from: { x: number; y: number }, to: typeof from, as: SeatMark) {
  return markSelection(toggleBox(grid, from, to), as);
}

const anyGrid = fc.array(fc.tuple(spot, spot, mark), { maxLength: 15 }).map((strokes) =>
  strokes.reduce((grid, stroke) => {
    const drawn = draw(grid, ...stroke);
    return typeof drawn === 'string' ? grid : drawn;
  }, emptyGrid(SIZE)),
);

test('whatever is drawn can be saved, and opens again exactly', () => {
  fc.assert(
    fc.property(anyGrid, (grid) => {
      const seats = seatsOf(grid);
      expect(faultOfLayout(seats)).toBe(seats.length > 0 ? undefined : '请至少编辑一个座位~');
      expect(gridOf({ ...SIZE, seats: seats.toReversed() })).toEqual(grid);
    }),
    SEEDED,
  );
});

test('a box drawn twice, from either corner, undoes itself and changes no seat', () => {
  fc.assert(
    fc.property(anyGrid, spot, spot, (grid, from, to) => {
      const once = toggleBox(grid, from, to);
      expect(once.selected.size).toBe(
        (Math.abs(from.x - to.x) + 1) * (Math.abs(from.y - to.y) + 1),
      );
      expect(toggleBox(once, to, from)).toEqual(grid);
    }),
    SEEDED,
  );
});

test('rows and columns are numbered without gaps, and no two seats share a name', () => {
  fc.assert(
    fc.property(anyGrid, (grid) => {
      const seats = seatsOf(grid);
      const { rows, columns } = numberingOf(seats);
      for (const numbers of [rows, columns])
        expect([...numbers.values()]).toEqual([...numbers.keys()].map((_, at) => at + 1));
      expect(new Set(seats.map(({ x, y }) => `${rows.get(y)} ${columns.get(x)}`)).size).toBe(
        seats.length,
      );
    }),
    SEEDED,
  );
});

test('the marks have their rules, and half a pair becomes a normal seat', () => {
  const grid = emptyGrid(SIZE);
  const at = (x: number, y = 1) => ({ x, y });
  expect(draw(grid, at(1), at(1), 'locked')).toBe('普通座位才可被锁定');
  expect(draw(grid, at(1), at(3, 2), 'pair')).toBe('请保证选择的联排座成对出现~');
  expect(draw(toggleBox(grid, at(1), at(1)), at(3), at(3), 'pair')).toBe(
    '请保证选择的联排座位互相贴近~',
  );

  const paired = draw(grid, at(1), at(4), 'pair') as SeatGrid;
  expect(draw(paired, at(1), at(2), 'locked')).toBe('普通座位才可被锁定');
  expect((draw(paired, at(2), at(3), 'pair') as SeatGrid).cells.slice(0, 4)).toEqual([
    'normal',
    'left',
    'right',
    'normal',
  ]);
});

test.each(Object.entries(presets))('%s is as its name says', (name, grid) => {
  expect([name.includes(` ${seatsOf(grid).length} `), faultOfLayout(seatsOf(grid))]).toEqual([
    true,
    undefined,
  ]);
});

test('at any zoom within its limits, a seat is found where it is drawn', () => {
  const [extent, viewport] = [
    { width: 35, height: 35, pitch: 180, size: 100 },
    { width: 900, height: 500 },
  ];
  const home = fitted(extent, viewport);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer({ min: -90, max: 90 }), spot)),
      spot,
      (zooms, seat) => {
        const view = zooms.reduce(
          (last, [steps, { x, y }]) =>
            zoomed(extent, viewport, last, steps, { x: x * 100, y: y * 100 }),
          home,
        );
        expect(view.scale).toBeGreaterThanOrEqual(home.scale);
        expect(view.scale).toBeLessThanOrEqual(home.scale + 1.000_001);
        expect(spotAt(extent, view, centreOf(extent, view, seat))).toEqual(seat);
      },
    ),
    SEEDED,
  );
});
