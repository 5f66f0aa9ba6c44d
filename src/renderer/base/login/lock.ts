// The server enforces the lock. This copy covers every tab at once, and while the server is away.
import { useSyncExternalStore } from 'react';
import { z } from '@shared/platform';
import { onStoredElsewhere, readStored, writeStored } from '../host/local-storage';

const LOCKED_KEY = 'locked';
const KIOSK_KEY = 'kiosk';
const COLLEAGUES_KEY = 'desk-colleagues';
const MOST_COLLEAGUES = 6;

const listeners = new Set<() => void>();
const tellListeners = (): void => listeners.forEach((listener) => listener());
onStoredElsewhere(LOCKED_KEY, tellListeners);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const isLocked = (): boolean => readStored(LOCKED_KEY, z.boolean()) ?? false;
export const useIsLocked = (): boolean => useSyncExternalStore(subscribe, isLocked);

export function setLocked(wanted: boolean): void {
  if (!wanted) writeStored(KIOSK_KEY, false);
  writeStored(LOCKED_KEY, wanted);
  tellListeners();
}

const isKiosk = (): boolean => readStored(KIOSK_KEY, z.boolean()) ?? false;
export const useIsKiosk = (): boolean => useSyncExternalStore(subscribe, isKiosk);

/** It lasts until the desk is unlocked. */
export function lockAsKiosk(): void {
  writeStored(KIOSK_KEY, true);
  setLocked(true);
}

export function untilUnlocked(): Promise<void> {
  return new Promise((resolve) => {
    const stop = subscribe(() => {
      if (isLocked()) return;
      stop();
      resolve();
    });
  });
}

const Colleague = z.object({ username: z.string(), realname: z.string() });
export type Colleague = z.infer<typeof Colleague>;

/** Those who have lately worked at this desk, starting with `present`. */
export function colleaguesWith({ username, realname }: Colleague): Colleague[] {
  const known = readStored(COLLEAGUES_KEY, z.array(Colleague)) ?? [];
  const others = known.filter((colleague) => colleague.username !== username);
  const all = [{ username, realname }, ...others].slice(0, MOST_COLLEAGUES);
  writeStored(COLLEAGUES_KEY, all);
  return all;
}
