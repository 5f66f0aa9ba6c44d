// Time runs across and each room or teacher has a lane. Short days share a band and long ones have
// their own, so that an hour is about as wide on a weekday evening as on a Saturday.
import { groupBy, sumBy } from 'es-toolkit';
import { meets, type Stretch } from '@shared/planning';

interface GridDay {
  key: string;
  title: string;
  /** Why it is closed, for instance. */
  note?: string;
  isClosed?: boolean;
  open: Stretch[];
}

export interface Lane {
  /** Null for what has no room, or no teacher. */
  id: string | null;
  name: string;
  note?: string;
}

export interface Spot {
  day: string;
  laneId: string | null;
  start: number;
}

export interface Tile extends Spot, Stretch {
  key: string;
  title: string;
  note: string;
  isPinned?: boolean;
  isFixed?: boolean;
  trouble?: string | null;
}

/** A time at which one lane cannot be used. */
interface Bar extends Stretch {
  label: string;
}

export interface Board {
  days: GridDay[];
  lanes: Lane[];
  tiles: Tile[];
  barsAt?: (day: string, laneId: string | null) => Bar[];
}

export interface Panel extends GridDay, Stretch {}

const BAND_MINUTES = 14 * 60;
const CLOSED_DAY: Stretch = { start: 9 * 60, end: 12 * 60 };

export const lengthOf = ({ start, end }: Stretch): number => end - start;

/** Each day from its first opening or lesson to its last. */
export function panelsOf({ days, tiles }: Board): Panel[] {
  return days.map((day) => {
    const used = [...day.open, ...tiles.filter((tile) => tile.day === day.key)];
    if (used.length === 0) return { ...day, ...CLOSED_DAY };
    const start = Math.floor(Math.min(...used.map((one) => one.start)) / 30) * 30;
    const end = Math.ceil(Math.max(...used.map((one) => one.end)) / 30) * 30;
    return { ...day, start, end: Math.max(end, start + lengthOf(CLOSED_DAY)) };
  });
}

export function bandsOf(panels: readonly Panel[]): Panel[][] {
  const bands: Panel[][] = [];
  for (const panel of panels) {
    const last = bands.at(-1);
    if (last && sumBy([...last, panel], lengthOf) <= BAND_MINUTES) last.push(panel);
    else bands.push([panel]);
  }
  return bands;
}

/** Tiles that overlap go under one another. */
export function levelsOf(tiles: readonly Tile[]): Tile[][] {
  const levels: Tile[][] = [];
  for (const tile of tiles.toSorted((one, other) => one.start - other.start)) {
    const level = levels.find((others) => !others.some((other) => meets(tile, other)));
    if (level) level.push(tile);
    else levels.push([tile]);
  }
  return levels;
}

export function tilesByCell(
  tiles: readonly Tile[],
): (day: string, laneId: string | null) => Tile[] {
  const cells = groupBy(tiles, ({ day, laneId }) => `${day} ${laneId}`);
  return (day, laneId) => cells[`${day} ${laneId}`] ?? [];
}

/** Where a stretch lies in its panel, as CSS. */
export function placeIn(panel: Stretch, stretch: Stretch): { left: string; width: string } {
  const [start, end] = [Math.max(panel.start, stretch.start), Math.min(panel.end, stretch.end)];
  const share = (minutes: number): string => `${(100 * Math.max(0, minutes)) / lengthOf(panel)}%`;
  return { left: share(start - panel.start), width: share(end - start) };
}
