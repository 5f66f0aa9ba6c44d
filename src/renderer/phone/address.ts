// The address is `#secret/screen/id…`. A fragment reaches no server, and each tab has its own.
import { useSyncExternalStore } from 'react';

/** A screen's name, and the ids that it takes. */
export type Place = readonly string[];

function onChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Chat programs append things to a link, so the secret ends where its own characters do. */
export const currentSecret = (): string => /^#([\w-]*)/.exec(location.hash)?.[1] ?? '';

export function useAddress(): { secret: string; steps: string[] } {
  const hash = useSyncExternalStore(onChange, () => location.hash);
  return { secret: currentSecret(), steps: hash.split('/').slice(1) };
}

export const hrefOf = (...place: Place): string => `#${[currentSecret(), ...place].join('/')}`;

export const goTo = (...place: Place): void => location.assign(hrefOf(...place));
