const listeners = new Set<() => void>();

export function onRestart(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Starts the page afresh with a new store: no tab, cached row or draft of the last login survives. */
export function restart(path?: string): void {
  if (path) history.replaceState(null, '', path);
  for (const listener of listeners) listener();
}
