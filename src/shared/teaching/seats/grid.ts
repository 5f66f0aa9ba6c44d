// A layout while it is being edited. Every function gives a new grid, which is all that undo needs.
import {
  NOT_ADJACENT,
  NOT_IN_PAIRS,
  ONLY_NORMAL_LOCKS,
  pairsOf,
  SeatType,
  type LaidSeat,
  type Spot,
} from './layout';

export type Cell = 'empty' | 'normal' | 'locked' | 'left' | 'right';
export type SeatMark = 'normal' | 'locked' | 'aisle' | 'pair';

export interface SeatGrid {
  width: number;
  height: number;
  /** Row by row. A `left` is always followed, in its row, by a `right`. */
  cells: readonly Cell[];
  /** Places in `cells`. */
  selected: ReadonlySet<number>;
}

type Size = Pick<SeatGrid, 'width' | 'height'>;

export const indexOf = ({ width }: Size, { x, y }: Spot): number => (y - 1) * width + x - 1;
export const spotOf = ({ width }: Size, index: number): Spot => ({
  x: (index % width) + 1,
  y: Math.floor(index / width) + 1,
});

export function emptyGrid({ width, height }: Size): SeatGrid {
  return { width, height, cells: Array<Cell>(width * height).fill('empty'), selected: new Set() };
}

export const deselect = (grid: SeatGrid): SeatGrid => ({ ...grid, selected: new Set() });
export const selectAll = (grid: SeatGrid): SeatGrid => ({
  ...grid,
  selected: new Set(grid.cells.keys()),
});

/** Switches each cell of the box between being selected and not. A click is a box of one. */
export function toggleBox(grid: SeatGrid, from: Spot, to: Spot): SeatGrid {
  const selected = new Set(grid.selected);
  const between = (value: number, one: number, other: number): boolean =>
    (value - one) * (value - other) <= 0;
  for (const index of grid.cells.keys()) {
    const { x, y } = spotOf(grid, index);
    if (between(x, from.x, to.x) && between(y, from.y, to.y) && !selected.delete(index))
      selected.add(index);
  }
  return { ...grid, selected };
}

function whyNotPairs(grid: SeatGrid, indexes: number[]): string | undefined {
  const spots = indexes.map((index) => spotOf(grid, index));
  const couples = spots.flatMap((left, at) => (at % 2 === 0 ? { left, right: spots[at + 1] } : []));
  if (couples.some(({ left, right }) => right?.y !== left.y)) return NOT_IN_PAIRS;
  return couples.some(({ left, right }) => right?.x !== left.x + 1) ? NOT_ADJACENT : undefined;
}

/** Turns the selection into seats of one kind, or says why not. Half a pair becomes a normal seat. */
export function markSelection(grid: SeatGrid, mark: SeatMark): SeatGrid | string {
  const indexes = [...grid.selected].toSorted((a, b) => a - b);
  if (indexes.length === 0) return '请先在左边点选或框选位置';
  const isLockable = (index: number): boolean =>
    grid.cells[index] === 'normal' || grid.cells[index] === 'locked';
  if (mark === 'locked' && !indexes.every(isLockable)) return ONLY_NORMAL_LOCKS;
  const refusal = mark === 'pair' && whyNotPairs(grid, indexes);
  if (refusal) return refusal;

  const cells = grid.cells.map((cell, index) => {
    const losesPartner =
      (cell === 'left' && grid.selected.has(index + 1)) ||
      (cell === 'right' && grid.selected.has(index - 1));
    return losesPartner ? 'normal' : cell;
  });
  for (const [at, index] of indexes.entries()) {
    if (mark === 'pair') cells[index] = at % 2 === 0 ? 'left' : 'right';
    else cells[index] = mark === 'aisle' ? 'empty' : mark;
  }
  return deselect({ ...grid, cells });
}

export function seatsOf(grid: SeatGrid): LaidSeat[] {
  return grid.cells.flatMap((cell, index) => {
    if (cell === 'empty') return [];
    const pairId = cell === 'left' ? String(index) : cell === 'right' ? String(index - 1) : null;
    return {
      ...spotOf(grid, index),
      type: cell === 'locked' ? SeatType.locked : SeatType.normal,
      pairId,
    };
  });
}

export function gridOf(layout: Size & { seats: readonly LaidSeat[] }): SeatGrid {
  const cells = [...emptyGrid(layout).cells];
  for (const seat of layout.seats)
    cells[indexOf(layout, seat)] = seat.type === SeatType.locked ? 'locked' : 'normal';
  for (const halves of pairsOf(layout.seats)) {
    for (const [at, half] of halves.entries())
      cells[indexOf(layout, half)] = at === 0 ? 'left' : 'right';
  }
  return { ...emptyGrid(layout), cells };
}

const DRAWN: Record<string, Cell> = { o: 'normal', '[': 'left', ']': 'right' };

function drawn(...rows: string[]): SeatGrid {
  const cells = Array.from(rows.join(''), (mark) => DRAWN[mark] ?? 'empty');
  return { ...emptyGrid({ width: cells.length / rows.length, height: rows.length }), cells };
}

const times = (count: number, row: string): string[] => Array<string>(count).fill(row);

export const presets: Record<string, SeatGrid> = {
  '单人桌 24 座': drawn(...times(4, 'ooo ooo')),
  '双人桌 24 座': drawn(...times(4, '[] [] []')),
  '双人桌 40 座': drawn(...times(5, '[] [] [] []')),
  '小组桌 24 座': drawn('[] [] []', '[] [] []', '        ', '[] [] []', '[] [] []'),
  'U 形 16 座': drawn(...times(4, 'o      o'), 'oooooooo'),
};
