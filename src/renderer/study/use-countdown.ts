import { useEffect, useState } from 'react';

const TICK_MS = 250;

/**
 * Whole seconds left of an exam, or null. It counts from the server's last word on a clock that
 * nobody can set. That clock may stop while the phone sleeps, so the paper is read again on waking.
 */
export function useCountdown(remainingMs: number | null): number | null {
  const [seconds, setSeconds] = useState(remainingMs && Math.ceil(remainingMs / 1000));
  useEffect(() => {
    if (remainingMs === null) return undefined;
    const end = performance.now() + remainingMs;
    const tick = (): void => setSeconds(Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [remainingMs]);
  return seconds;
}
