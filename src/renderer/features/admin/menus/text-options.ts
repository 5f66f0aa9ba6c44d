import type { Labels } from '@shared/platform';

/** For codes that look like numbers, but that the wire has as text. */
export function textOptions(known: Labels): { value: string; label: string }[] {
  return Object.entries(known).map(([value, label]) => ({ value, label }));
}
