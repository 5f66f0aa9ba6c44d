import {
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Spot } from '@shared/teaching';
import { useDebounced } from '@kit/hooks';
import { Thumbnail } from './Thumbnail';
import {
  centreOf,
  fitted,
  MARGIN_PX,
  panned,
  spotAt,
  within,
  zoomed,
  type Scene,
  type View,
} from './scene';
import { pointIn, useGestures } from './use-gestures';
import { useSeatCanvas } from './use-seat-canvas';
import './seat-map.css';

const THUMBNAIL_MS = 2000;
const arrows: Partial<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  scene: Scene;
  /** What a screen reader says of the cell under the keyboard's cursor. */
  describe: (spot: Spot) => string;
  onTap: (spot: Spot) => void;
  /** Given, a drag or Shift with the arrows draws a box. Otherwise a drag moves the map. */
  onBox?: (from: Spot, to: Spot) => void;
  /** Where the keyboard's cursor starts. */
  start?: Spot;
}

/** The one seat map of the editor and the picker. */
export function SeatMap({
  scene,
  describe,
  onTap,
  onBox,
  start = { x: 1, y: 1 },
}: Props): ReactNode {
  const [host, setHost] = useState<HTMLElement | null>(null);
  const { canvas, viewport } = useSeatCanvas(host);
  const { width, height, pitch, size } = scene;
  const home = useMemo(
    () => viewport && fitted({ width, height, pitch, size }, viewport),
    [width, height, pitch, size, viewport],
  );
  const [moved, setMoved] = useState<{ home: View; view: View }>();
  const view = moved && moved.home === home ? moved.view : home;
  const isResting = useDebounced(moved, THUMBNAIL_MS) === moved;
  const [keys, setKeys] = useState<{ cursor: Spot; anchor?: Spot }>();

  useEffect(() => {
    if (view && viewport) canvas?.show({ scene, view, viewport });
  }, [canvas, scene, view, viewport]);
  useEffect(
    () =>
      canvas?.overlay({ cursor: keys?.cursor, box: keys?.anchor && [keys.anchor, keys.cursor] }),
    [canvas, keys],
  );

  function move(change: (present: View) => View): void {
    if (home) setMoved((last) => ({ home, view: change(last?.home === home ? last.view : home) }));
  }
  const pan = (by: Spot): void =>
    viewport && move((present) => panned(scene, viewport, present, by));
  const zoom = (steps: number, around: Spot): void =>
    viewport && move((present) => zoomed(scene, viewport, present, steps, around));
  const cellAt = (point: Spot): Spot => (view ? spotAt(scene, view, point) : { x: 0, y: 0 });
  const boxOf = ({ from, to }: { from: Spot; to: Spot }): [Spot, Spot] => [
    within(scene, cellAt(from)),
    within(scene, cellAt(to)),
  ];

  const gestures = useGestures({
    onTap(point) {
      const spot = cellAt(point);
      setKeys(undefined);
      if (spot.x >= 1 && spot.y >= 1 && spot.x <= width && spot.y <= height) onTap(spot);
    },
    // Straight to the canvas: React need not draw anything for a box to move.
    onDrag: (drag) => (onBox ? canvas?.overlay({ box: boxOf(drag) }) : pan(drag.by)),
    onDrop(drag) {
      canvas?.overlay({});
      if (drag) onBox?.(...boxOf(drag));
    },
    onPinch: zoom,
  });

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    if (host) zoom(-Math.sign(event.deltaY), pointIn(host, event));
  });
  useEffect(() => {
    // React's own listener is passive, and could not keep the page from scrolling.
    host?.addEventListener('wheel', onWheel, { passive: false });
    return () => host?.removeEventListener('wheel', onWheel);
  }, [host]);

  function bringIntoView(cursor: Spot): void {
    if (!view || !viewport) return;
    const { x, y } = centreOf(scene, view, cursor);
    const isHidden = x < MARGIN_PX || y < MARGIN_PX || x > viewport.width || y > viewport.height;
    if (isHidden) pan({ x: viewport.width / 2 - x, y: viewport.height / 2 - y });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [step, cursor] = [arrows[event.key], within(scene, keys?.cursor ?? start)];
    if (step) {
      const next = keys ? within(scene, { x: cursor.x + step.x, y: cursor.y + step.y }) : cursor;
      setKeys({
        cursor: next,
        anchor: onBox && event.shiftKey ? (keys?.anchor ?? cursor) : undefined,
      });
      bringIntoView(next);
    } else if (event.key === ' ') {
      setKeys({ cursor });
      if (keys?.anchor) onBox?.(keys.anchor, cursor);
      else onTap(cursor);
    } else if (view && ['+', '=', '-'].includes(event.key) && !event.ctrlKey && !event.metaKey) {
      zoom(event.key === '-' ? -3 : 3, centreOf(scene, view, cursor));
    } else return;
    event.preventDefault();
  }

  return (
    <div className="seat-map">
      <div className="seat-stage">讲台方向</div>
      <div
        {...gestures}
        ref={setHost}
        className="seat-canvas"
        role="application"
        aria-label="座位图：方向键移动，空格键选择，加减号缩放"
        aria-busy={!canvas}
        tabIndex={0}
        data-focus-first
        onKeyDown={onKeyDown}
        onBlur={() => setKeys(undefined)}
      >
        {!isResting && view && viewport && (
          <Thumbnail scene={scene} view={view} viewport={viewport} />
        )}
      </div>
      <div className="seat-cursor" aria-live="polite">
        {keys && describe(keys.cursor)}
      </div>
    </div>
  );
}
