import { useEffect, useState } from 'react';

/** Short enough to feel instant, long enough not to search for every letter of a word. */
export const INSTANT_SEARCH_MS = 150;

export function useDebounced<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
