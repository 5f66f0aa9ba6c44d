// A scanner types wherever the focus is, and its Enter would press whatever button has it.
import { useEffect, useEffectEvent, useRef } from 'react';
import { useIsTabActive } from '@kit/page';

export const UNDO_KEY = 'F2';
/** A field in which a card is meant to be scanned. */
export const TAKES_CARDS = 'takes-cards';

const SHORTEST_CARD = 8;
/** Between a scanner's keys. No hand keeps it up for a whole number. */
const SCANNER_GAP_MS = 40;

interface Keys {
  /** A letter or a digit was typed outside any field. */
  onStray: () => void;
  /** A card was scanned while a dialog had the focus. */
  onCard: (cardNo: string) => void;
  onNumber: (number: number) => void;
  onUndo: () => void;
}

const isField = (target: Element): boolean => target.matches('input:not([type=radio]), textarea');

export function useDoorKeys({ onStray, onCard, onNumber, onUndo }: Keys): void {
  const run = useRef({ typed: '', lastMs: 0 });

  function inDialog(event: KeyboardEvent, target: Element): void {
    const { key, timeStamp } = event;
    if (key === 'Shift' || target.closest(`.${TAKES_CARDS}`)) return;
    const isByHand = isField(target) && timeStamp - run.current.lastMs > SCANNER_GAP_MS;
    const typed = isByHand ? '' : run.current.typed;
    run.current = { typed: /^[\w-]$/.test(key) ? typed + key : '', lastMs: timeStamp };
    if (key !== 'Enter' || typed.length < SHORTEST_CARD) return;
    event.preventDefault();
    event.stopPropagation();
    onCard(typed);
  }

  function onPage(event: KeyboardEvent, target: Element): void {
    const { key, code, altKey, repeat } = event;
    const digit = altKey && /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (digit || key === UNDO_KEY) {
      event.preventDefault();
      // A key that is held down would work through the whole family, or the whole morning.
      if (repeat) return;
      if (digit) onNumber(Number(digit));
      else onUndo();
    } else if (/^\w$/.test(key) && !isField(target)) onStray();
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || target.closest('.lock-screen')) return;
    if (target.closest('[role=dialog]')) inDialog(event, target);
    else onPage(event, target);
  });
  const isActive = useIsTabActive();
  useEffect(() => {
    if (!isActive) return undefined;
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener, { capture: true });
    return () => window.removeEventListener('keydown', listener, { capture: true });
  }, [isActive]);
}
