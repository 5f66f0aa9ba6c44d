import type { KeyboardEvent } from 'react';

const STOPS = 'input:enabled:not([type=hidden], [type=file], [tabindex="-1"]), button[type=submit]';

function focusAfter(container: HTMLElement, current: HTMLElement): void {
  const stops = Array.from(container.querySelectorAll<HTMLElement>(STOPS));
  const isLater = (stop: HTMLElement): boolean =>
    Boolean(current.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
  const next = stops.find(isLater);
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}

/** For a form filled at speed: Enter goes to the next field, and Ctrl+Enter or ⌘+Enter submits. */
export function advanceOnEnter(event: KeyboardEvent<HTMLElement>): void {
  const { target, currentTarget: container } = event;
  if (event.key !== 'Enter' || !(target instanceof HTMLElement) || !container.contains(target))
    return;
  const wantsSubmit = event.ctrlKey || event.metaKey;
  if (!wantsSubmit && !(target instanceof HTMLInputElement)) return;

  if (!wantsSubmit && target.ariaExpanded === 'true') {
    // The list takes this Enter. If it picks something, move on once the form has redrawn.
    const hasChoice = document.getElementById(target.getAttribute('aria-activedescendant') ?? '');
    if (hasChoice)
      setTimeout(() => document.activeElement === target && focusAfter(container, target));
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (wantsSubmit) container.querySelector('form')?.requestSubmit();
  else focusAfter(container, target);
}
