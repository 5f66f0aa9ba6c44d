import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import type { Spot } from '@shared/teaching';

/** A press becomes a drag after this long, or as soon as it has plainly moved. */
const PRESS_MS = 200;
const SLIP_PX = 6;
const PINCH_PX_A_STEP = 12;

/** Points are within the element. */
interface Gestures {
  onTap: (point: Spot) => void;
  onDrag: (drag: { from: Spot; to: Spot; by: Spot }) => void;
  /** Without a drag, it was called off. */
  onDrop: (drag?: { from: Spot; to: Spot }) => void;
  onPinch: (steps: number, around: Spot) => void;
}

const distance = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.y - other.y);

export function pointIn(
  element: Element,
  { clientX, clientY }: { clientX: number; clientY: number },
): Spot {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Tells taps, drags and pinches apart, for mouse, pen and fingers alike. */
export function useGestures({
  onTap,
  onDrag,
  onDrop,
  onPinch,
}: Gestures): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, Spot>());
  const press = useRef<{ from: Spot; at: number; isDrag: boolean }>(undefined);

  function lift(event: PointerEvent<HTMLElement>): void {
    pointers.current.delete(event.pointerId);
    const ended = press.current;
    press.current = undefined;
    if (!ended) return;
    if (event.type === 'pointercancel') onDrop();
    else if (ended.isDrag) onDrop({ from: ended.from, to: pointIn(event.currentTarget, event) });
    else onTap(ended.from);
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      const from = pointIn(event.currentTarget, event);
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, from);
      const isAlone = pointers.current.size === 1;
      press.current = isAlone ? { from, at: event.timeStamp, isDrag: false } : undefined;
      if (!isAlone) onDrop();
    },

    onPointerMove(event) {
      const last = pointers.current.get(event.pointerId);
      if (!last) return;
      const to = pointIn(event.currentTarget, event);
      const [, other] = [...pointers.current].find(([id]) => id !== event.pointerId) ?? [];
      pointers.current.set(event.pointerId, to);
      if (other) {
        const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
        return onPinch((distance(to, other) - distance(last, other)) / PINCH_PX_A_STEP, between);
      }
      const held = press.current;
      if (!held) return;
      const slip = distance(to, held.from);
      held.isDrag ||=
        slip > SLIP_PX || (slip > SLIP_PX / 2 && event.timeStamp - held.at >= PRESS_MS);
      if (held.isDrag) onDrag({ from: held.from, to, by: { x: to.x - last.x, y: to.y - last.y } });
    },

    onPointerUp: lift,
    onPointerCancel: lift,
  };
}
