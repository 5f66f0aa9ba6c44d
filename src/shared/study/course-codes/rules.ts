import { halfWidth } from '@shared/platform';

/** What two spellings of one code have in common: case, width, spaces and dashes do not count. */
export function codeKeyOf(typed: string): string {
  return halfWidth(typed)
    .toUpperCase()
    .replace(/[\s\p{Dash}_]/gu, '');
}
