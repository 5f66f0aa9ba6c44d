import { useEffect, useRef, type RefObject } from 'react';

/**
 * A tile that moves to another cell is drawn anew, and a dialog that closes takes the focus with it.
 * Either way the keyboard goes back to the tile that had it last.
 */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let key: string | undefined;
    function note({ target }: FocusEvent): void {
      if (!(target instanceof HTMLElement) || target.closest('[role=dialog]')) return;
      key = root.current?.contains(target) ? target.dataset.key : undefined;
    }
    const changes = new MutationObserver(() => {
      if (!key || document.activeElement !== document.body) return;
      const tile = root.current?.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
      tile?.focus({ preventScroll: true });
    });
    changes.observe(document.body, { childList: true, subtree: true });
    addEventListener('focusin', note);
    return () => {
      changes.disconnect();
      removeEventListener('focusin', note);
    };
  }, []);
  return root;
}
