import { useEffect, useSyncExternalStore } from 'react';
import type { DocumentKind, PrintPreference } from '@shared/host/printing';
import { bridge } from '@base/host/bridge';

// Every row of a list may ask, so the host is asked once. Undefined while it has yet to answer.
const known = new Map<DocumentKind, PrintPreference | null | undefined>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function learn(kind: DocumentKind, preference: PrintPreference | null | undefined): void {
  known.set(kind, preference);
  for (const listener of listeners) listener();
}

export function setPrintPreference(kind: DocumentKind, preference: PrintPreference): void {
  learn(kind, preference);
  void bridge.setPrintPreference({ kind, preference });
}

/** How this desk prints a kind of document: null if it has never chosen, undefined until that is known. */
export function usePrintPreference(kind: DocumentKind): PrintPreference | null | undefined {
  useEffect(() => {
    if (known.has(kind)) return;
    learn(kind, undefined);
    void bridge.getPrintPreference(kind).then((preference) => learn(kind, preference));
  }, [kind]);
  return useSyncExternalStore(subscribe, () => known.get(kind));
}
