import { useSyncExternalStore } from 'react';
import { dateOf, MINUTE_MS } from '@shared/platform';

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, MINUTE_MS);
  return () => clearInterval(timer);
}

const thisMinute = (): number => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;

/** Epoch milliseconds, to the minute, for a window that stays open all day. */
export function useNow(): number {
  return useSyncExternalStore(subscribe, thisMinute);
}

const today = (): string => dateOf(Date.now());

export const useToday = (): string => useSyncExternalStore(subscribe, today);
