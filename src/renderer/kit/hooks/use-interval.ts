import { useEffect, useEffectEvent } from 'react';

/** Null stops it. */
export function useInterval(action: () => void, everyMs: number | null): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (everyMs === null) return undefined;
    const timer = setInterval(act, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
