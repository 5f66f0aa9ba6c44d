// What a seat map shows, and where on the screen that falls. Nothing here knows of Pixi.
import type { Spot } from '@shared/teaching';

/** `vacant` is a cell of the editor that holds no seat. */
export type Look = 'vacant' | 'free' | 'locked' | 'chosen' | 'taken';

export interface SceneCell extends Spot {
  look: Look;
  /** Joined to the seat on its right. */
  startsPair?: boolean;
  isSelected?: boolean;
  label?: string | null;
}

export interface Scene {
  width: number;
  height: number;
  /** From one seat to the next, and across one, before any scaling. */
  pitch: number;
  size: number;
  cells: SceneCell[];
}

export interface Viewport {
  width: number;
  height: number;
}

/** A point of the scene is at `left + x × scale`, `top + y × scale` on the screen. */
export interface View {
  scale: number;
  left: number;
  top: number;
}

type Extent = Omit<Scene, 'cells'>;

/** For the row and column numbers, on the screen. */
export const MARGIN_PX = 26;
const LARGEST_FITTED_SEAT_PX = 64;

export function fitted({ width, height, pitch, size }: Extent, viewport: Viewport): View {
  const [across, down] = [width * pitch, height * pitch];
  const room = { x: viewport.width - 2 * MARGIN_PX, y: viewport.height - MARGIN_PX - 4 };
  const scale = Math.max(
    Math.min(room.x / across, room.y / down, LARGEST_FITTED_SEAT_PX / size),
    0.01,
  );
  return { scale, left: (viewport.width - across * scale) / 2, top: MARGIN_PX };
}

export function centreOf({ pitch }: Extent, { scale, left, top }: View, { x, y }: Spot): Spot {
  return { x: left + (x - 0.5) * pitch * scale, y: top + (y - 0.5) * pitch * scale };
}

/** The cell under a point of the screen, which may lie outside the scene. */
export function spotAt({ pitch }: Extent, { scale, left, top }: View, point: Spot): Spot {
  return {
    x: Math.floor((point.x - left) / (pitch * scale)) + 1,
    y: Math.floor((point.y - top) / (pitch * scale)) + 1,
  };
}

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function within({ width, height }: Extent, { x, y }: Spot): Spot {
  return { x: clamp(x, 1, width), y: clamp(y, 1, height) };
}

/** Moves a view, but never so far that part of the viewport is wasted while part of the scene is hidden. */
export function panned(extent: Extent, viewport: Viewport, view: View, by: Spot): View {
  const home = fitted(extent, viewport);
  const [across, down] = [
    extent.width * extent.pitch * view.scale,
    extent.height * extent.pitch * view.scale,
  ];
  const centred = (viewport.width - across) / 2;
  return {
    scale: view.scale,
    left: clamp(
      view.left + by.x,
      Math.min(viewport.width - across, centred),
      Math.max(MARGIN_PX, centred),
    ),
    top: clamp(view.top + by.y, Math.min(viewport.height - down, home.top), home.top),
  };
}

/** `steps` are tenths of the fitted scale. The point `around` stays where it is. */
export function zoomed(
  extent: Extent,
  viewport: Viewport,
  view: View,
  steps: number,
  around: Spot,
): View {
  const fit = fitted(extent, viewport).scale;
  const scale = fit * clamp(view.scale / fit + steps * 0.1, 1, 1 + 1 / fit);
  const ratio = scale / view.scale;
  const moved = {
    scale,
    left: around.x - (around.x - view.left) * ratio,
    top: around.y - (around.y - view.top) * ratio,
  };
  return panned(extent, viewport, moved, { x: 0, y: 0 });
}
