// Where a carried tile may go next.
import { clamp, range } from 'es-toolkit';
import { lengthOf, type Lane, type Panel, type Spot, type Tile } from './layout';

export const STEP_MINUTES = 15;

/** What stands in the way of putting the tile there. Undefined while that is being looked up. */
export type Judge = (tile: Tile, spot: Spot) => string[] | undefined;

export const isSameSpot = (one: Spot, other: Spot): boolean =>
  one.day === other.day && one.laneId === other.laneId && one.start === other.start;

export const keptIn = (panel: Panel, tile: Tile, start: number): number =>
  clamp(start, panel.start, Math.max(panel.start, panel.end - lengthOf(tile)));

/** To a quarter of an hour, or to the tile's own time, which a change of room must not lose. */
export const snapped = (tile: Tile, minute: number): number =>
  Math.abs(minute - tile.start) < STEP_MINUTES * 0.75
    ? tile.start
    : Math.round(minute / STEP_MINUTES) * STEP_MINUTES;

/** By day, then lane, then time. */
export function spotsThatFit(panels: Panel[], lanes: Lane[], tile: Tile, judge: Judge): Spot[] {
  return panels.flatMap((panel) => {
    const steps = range(panel.start, panel.end - lengthOf(tile) + 1, STEP_MINUTES);
    const starts = [...new Set([...steps, keptIn(panel, tile, tile.start)])].toSorted(
      (one, other) => one - other,
    );
    return lanes
      .flatMap(({ id }) => starts.map((start) => ({ day: panel.key, laneId: id, start })))
      .filter((spot) => judge(tile, spot)?.length === 0);
  });
}

export interface Step {
  days?: number;
  lanes?: number;
  minutes?: number;
}

export function stepped(panels: Panel[], lanes: Lane[], tile: Tile, from: Spot, by: Step): Spot {
  const panel = panels[panels.findIndex(({ key }) => key === from.day) + (by.days ?? 0)];
  const lane = lanes[lanes.findIndex(({ id }) => id === from.laneId) + (by.lanes ?? 0)];
  if (!panel || !lane) return from;
  const start = keptIn(panel, tile, from.start + (by.minutes ?? 0));
  return { day: panel.key, laneId: lane.id, start };
}

/** The start of the next run of spots that fit, round to the first. */
export function nextFit(panels: Panel[], lanes: Lane[], fits: Spot[], from: Spot): Spot {
  const rank = ({ day, laneId, start }: Spot): number =>
    (panels.findIndex(({ key }) => key === day) * lanes.length +
      lanes.findIndex(({ id }) => id === laneId)) *
      10_000 +
    start;
  const firsts = fits.filter((spot, at) => {
    const before = fits[at - 1];
    return !before || rank(spot) - rank(before) > STEP_MINUTES;
  });
  return firsts.find((spot) => rank(spot) > rank(from)) ?? firsts[0] ?? from;
}
