// The pinyin and initials that are stored beside a name, to search and sort by.
import { customPinyin, pinyin } from 'pinyin-pro';
import { halfWidth } from '@shared/rules/typed-text';
import type { NameKeys } from './tables';

let isDictionaryReady = false;

/** Not at start: adding a word makes the library index its whole dictionary, in a tenth of a second. */
function completeDictionary(): void {
  // Found in surnames, but not in the library's dictionary.
  if (!isDictionaryReady) customPinyin({ 𠮷: 'jí' });
  isDictionaryReady = true;
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

function keysOf(name: string, surname: 'head' | 'off'): NameKeys {
  completeDictionary();
  const syllables = pinyin(halfWidth(name), { toneType: 'none', type: 'array', v: true, surname });
  const spelt = syllables.map(lettersOf).filter(Boolean);
  return { pinyin: spelt.join(''), initials: spelt.map((syllable) => syllable[0]).join('') };
}

/** Reads the first characters as a surname: 单 is shan, 曾 is zeng. */
export const personKeys = (name: string): NameKeys => keysOf(name, 'head');
export const titleKeys = (name: string): NameKeys => keysOf(name, 'off');

/** The keyword as a name's keys would spell it, if it could be pinyin. */
export function spellingOf(keyword: string): string | undefined {
  const typed = halfWidth(keyword).replaceAll('ü', 'v');
  return /^[a-z][a-z0-9 ']*$/i.test(typed) ? lettersOf(typed) : undefined;
}
