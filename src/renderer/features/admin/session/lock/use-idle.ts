import { useEffect, useEffectEvent } from 'react';
import { z } from '@shared/platform';
import { readStored, writeStored } from '@base/host/local-storage';

const ACTIVITY = ['keydown', 'pointerdown', 'pointermove', 'wheel'];
const CHECK_EVERY_MS = 5000;
const NOTE_EVERY_MS = 1000;
const LAST_INPUT_KEY = 'last-input';

/** Calls back once no tab has had any input for that long. Zero minutes means never. */
export function useIdle(minutes: number, onIdle: () => void): void {
  const report = useEffectEvent(onIdle);
  useEffect(() => {
    if (minutes === 0) return undefined;
    // By the clock, since timers stand still while the computer sleeps.
    let notedAt = Date.now();
    writeStored(LAST_INPUT_KEY, notedAt);
    function check(): void {
      const lastInputAt = readStored(LAST_INPUT_KEY, z.number()) ?? notedAt;
      if (Date.now() - lastInputAt >= minutes * 60_000) report();
    }
    function noteInput(): void {
      if (Math.abs(Date.now() - notedAt) < NOTE_EVERY_MS) return;
      check();
      notedAt = Date.now();
      writeStored(LAST_INPUT_KEY, notedAt);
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
