// A layout as it is stored and sent. `x` and `y` count from 1, with the first row nearest the stage.

export const MAX_SIDE = 35;

/** The first two are stored. The others exist only in one class's view of a layout. */
export const SeatType = { normal: 0, locked: 1, chosen: 2, taken: 3 } as const;

export interface Spot {
  x: number;
  y: number;
}

export interface LaidSeat extends Spot {
  type: number;
  /** Shared by the two halves of a paired seat. */
  pairId?: string | null;
}

export const NO_SEATS = '请至少编辑一个座位~';
export const NOT_IN_PAIRS = '请保证选择的联排座成对出现~';
export const NOT_ADJACENT = '请保证选择的联排座位互相贴近~';
export const ONLY_NORMAL_LOCKS = '普通座位才可被锁定';

function ordinals(coordinates: number[]): Map<number, number> {
  const used = [...new Set(coordinates)].toSorted((a, b) => a - b);
  return new Map(used.map((coordinate, at) => [coordinate, at + 1]));
}

/** The number of each row and column that has a seat. Aisles get none. */
export function numberingOf(
  seats: readonly Spot[],
): Record<'rows' | 'columns', Map<number, number>> {
  return { rows: ordinals(seats.map(({ y }) => y)), columns: ordinals(seats.map(({ x }) => x)) };
}

export const seatName = ({ row, col }: { row: number; col: number }): string => `${row}排${col}座`;

export function pairsOf<Seat extends LaidSeat>(seats: readonly Seat[]): Seat[][] {
  const byId = new Map<string, Seat[]>();
  for (const seat of seats)
    if (seat.pairId) byId.set(seat.pairId, [...(byId.get(seat.pairId) ?? []), seat]);
  return [...byId.values()].map((halves) => halves.toSorted((a, b) => a.x - b.x));
}

/** Undefined for a layout that may be saved. */
export function faultOfLayout(seats: readonly LaidSeat[]): string | undefined {
  if (seats.length === 0) return NO_SEATS;
  if (new Set(seats.map(({ x, y }) => `${x} ${y}`)).size < seats.length)
    return '同一个位置不能有两个座位';
  for (const [left, right, third] of pairsOf(seats)) {
    if (!left || !right || third || left.y !== right.y) return NOT_IN_PAIRS;
    if (right.x !== left.x + 1) return NOT_ADJACENT;
    if (left.type !== SeatType.normal || right.type !== SeatType.normal) return ONLY_NORMAL_LOCKS;
  }
  return undefined;
}
