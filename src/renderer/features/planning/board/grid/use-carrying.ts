import { useMemo, useRef, useState, type ComponentProps, type PointerEvent } from 'react';
import { lengthOf, type Lane, type Panel, type Spot, type Tile } from './layout';
import {
  isSameSpot,
  keptIn,
  nextFit,
  snapped,
  spotsThatFit,
  STEP_MINUTES,
  stepped,
  type Judge,
  type Step,
} from './spots';

export interface Moving {
  judge?: Judge;
  /** A tile has been taken hold of, and may be about to move. */
  onGrasp?: (tile: Tile) => void;
  onMove?: (tile: Tile, spot: Spot) => void;
  onSelect?: (tile: Tile) => void;
}

export interface Carrying {
  carried?: { tile: Tile; spot: Spot };
  fits: Spot[];
  handlersOf: (tile: Tile) => ComponentProps<'button'>;
}

const SLACK_PX = 4;
const FINE_MINUTES = 5;
const NO_SPOTS: Spot[] = [];

const stepsOf = (minutes: number): Record<string, Step> => ({
  ArrowLeft: { minutes: -minutes },
  ArrowRight: { minutes },
  ArrowUp: { lanes: -1 },
  ArrowDown: { lanes: 1 },
  PageUp: { days: -1 },
  PageDown: { days: 1 },
});

function focusBeside(from: HTMLElement, offset: number): void {
  const tiles = [...(from.closest('.board')?.querySelectorAll<HTMLElement>('.board-tile') ?? [])];
  tiles[tiles.indexOf(from) + offset]?.focus();
}

/** Picks a tile up and puts it down, by pointer or by keyboard. */
export function useCarrying(
  panels: Panel[],
  lanes: Lane[],
  tiles: Tile[],
  { judge, onGrasp, onMove, onSelect }: Moving,
): Carrying {
  const [held, setHeld] = useState<{ key: string; spot: Spot }>();
  const press = useRef<{ x: number; y: number; share: number }>(undefined);
  const wasDragged = useRef(false);
  const inHand = tiles.find(({ key }) => key === held?.key);
  const carried = inHand && held && { tile: inHand, spot: held.spot };
  const fits = useMemo(
    () => (inHand && judge ? spotsThatFit(panels, lanes, inHand, judge) : NO_SPOTS),
    [panels, lanes, inHand, judge],
  );

  const carry = ({ key }: Tile, { day, laneId, start }: Spot): void =>
    setHeld({ key, spot: { day, laneId, start } });

  function letGo(): void {
    press.current = undefined;
    setHeld(undefined);
  }

  function putDown(): void {
    letGo();
    if (carried && !isSameSpot(carried.tile, carried.spot)) onMove?.(carried.tile, carried.spot);
  }

  function spotUnder({ clientX, clientY }: PointerEvent, tile: Tile, share: number): Spot | null {
    const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('.board-cell');
    const panel = panels.find(({ key }) => key === cell?.dataset.day);
    if (!cell || !panel) return null;
    const { left, width } = cell.getBoundingClientRect();
    const minute = panel.start + ((clientX - left) / width) * lengthOf(panel);
    const start = keptIn(panel, tile, snapped(tile, minute - share * lengthOf(tile)));
    return { day: panel.key, laneId: cell.dataset.lane ?? null, start };
  }

  function handlersOf(tile: Tile): ComponentProps<'button'> {
    const isMovable = Boolean(onMove) && !tile.isFixed;
    return {
      onClick({ detail }) {
        if (detail === 0 || !wasDragged.current) onSelect?.(tile);
      },
      onBlur() {
        if (carried?.tile === tile) letGo();
      },
      onPointerDown({ button, clientX: x, clientY: y, currentTarget, pointerId }) {
        wasDragged.current = false;
        if (!isMovable || button !== 0) return;
        const { left, width } = currentTarget.getBoundingClientRect();
        press.current = { x, y, share: (x - left) / width };
        currentTarget.setPointerCapture(pointerId);
        onGrasp?.(tile);
      },
      onPointerMove(event) {
        if (!press.current) return;
        const { x, y, share } = press.current;
        if (!carried && Math.hypot(event.clientX - x, event.clientY - y) < SLACK_PX) return;
        wasDragged.current = true;
        // Off the lanes it goes back, so letting go there changes nothing.
        const spot = spotUnder(event, tile, share) ?? tile;
        if (!carried || !isSameSpot(spot, carried.spot)) carry(tile, spot);
      },
      onPointerUp: putDown,
      onPointerCancel: letGo,
      onKeyDown(event) {
        const { key, shiftKey, currentTarget } = event;
        const step = stepsOf(shiftKey ? FINE_MINUTES : STEP_MINUTES)[key];
        if (!carried) {
          if (key === ' ' && isMovable) {
            onGrasp?.(tile);
            carry(tile, tile);
          } else if (step && !step.days)
            focusBeside(currentTarget, Math.sign(step.lanes ?? step.minutes ?? 0));
          else return;
        } else if (step) carry(tile, stepped(panels, lanes, tile, carried.spot, step));
        else if (event.code === 'KeyN') carry(tile, nextFit(panels, lanes, fits, carried.spot));
        else if (key === 'Enter' || key === ' ') putDown();
        else if (key === 'Escape') letGo();
        else return;
        event.preventDefault();
      },
      // A button is clicked as the space bar comes up.
      onKeyUp(event) {
        if (event.key === ' ' && isMovable) event.preventDefault();
      },
    };
  }

  return { carried, fits, handlersOf };
}
