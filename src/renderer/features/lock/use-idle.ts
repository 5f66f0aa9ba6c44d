import { useEffect, useEffectEvent } from 'react';

const ACTIVITY = ['keydown', 'pointerdown', 'pointermove', 'wheel'];
const CHECK_EVERY_MS = 5000;

/** Calls back once the window has had no input for that long. Zero minutes means never. */
export function useIdle(minutes: number, onIdle: () => void): void {
  const report = useEffectEvent(onIdle);
  useEffect(() => {
    if (minutes === 0) return undefined;
    // By the clock, since timers stand still while the computer sleeps.
    let lastInputAt = Date.now();
    function check(): void {
      if (Date.now() - lastInputAt >= minutes * 60_000) report();
    }
    function noteInput(): void {
      check();
      lastInputAt = Date.now();
    }

    const timer = setInterval(check, CHECK_EVERY_MS);
    const listening = new AbortController();
    for (const type of ACTIVITY)
      window.addEventListener(type, noteInput, {
        capture: true,
        passive: true,
        signal: listening.signal,
      });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [minutes]);
}
