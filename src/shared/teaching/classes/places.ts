import type { Class } from './contract';

type Counted = Pick<Class, 'capacity' | 'studentNumber' | 'heldNumber'>;

/** Those that anyone may take: neither taken, nor held for a student who has yet to renew. */
export const openPlacesOf = ({ capacity, studentNumber, heldNumber }: Counted): number =>
  Math.max(0, capacity - studentNumber - heldNumber);
