import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';

const TYPED_IN = 'input:not([type=radio]), textarea, [contenteditable]';

/**
 * Keys for the dialog that holds the returned ref, by `KeyboardEvent.key`. None acts during pinyin
 * composition, or under something that lies over the dialog, and only `Ctrl+Enter` acts in a text box.
 */
export function useShortcuts(
  actions: Partial<Record<string, () => unknown>>,
): RefObject<HTMLDivElement | null> {
  const inside = useRef<HTMLDivElement>(null);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target, key } = event;
    const dialog = inside.current?.closest('.ant-modal-wrap');
    if (!dialog?.checkVisibility() || !(target instanceof Element)) return;
    // The focus falls to the body when the button that had it goes, as 下一题 does at the end.
    const isOurs = dialog.contains(target) || target === document.body;
    if (!isOurs || event.isComposing || event.altKey || event.repeat) return;
    const isChord = event.ctrlKey || event.metaKey;
    if (!isChord && target.matches(TYPED_IN)) return;
    const action = actions[isChord ? `Ctrl+${key}` : key];
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
  return inside;
}
