import { useMemo, useSyncExternalStore } from 'react';
import type { z } from '@shared/platform';
import { parseStored, writeStored } from './local-storage';

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** A stored value that all who show it follow. Without a key there is none. */
export function useStored<Value>(
  key: string | undefined,
  schema: z.ZodType<Value>,
): [Value | undefined, (value: Value) => void] {
  const text = useSyncExternalStore(subscribe, () => (key ? localStorage.getItem(key) : null));
  function store(value: Value): void {
    if (key) writeStored(key, value);
    for (const listener of listeners) listener();
  }
  return [useMemo(() => parseStored(text, schema), [text, schema]), store];
}
