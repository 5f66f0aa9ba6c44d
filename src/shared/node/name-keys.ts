// The pinyin and initials that are stored beside a name, to search and sort by.
import { memoize, uniq } from 'es-toolkit';
import { pinyin, polyphonic } from 'pinyin-pro';
import { halfWidth } from '@shared/platform';

/** `pinyin` orders Chinese names alike on both databases; with `initials`, it also finds them. */
export interface NameKeys {
  pinyin: string;
  initials: string;
}

/** 𠮷 is found in surnames, but not in the library's dictionary. */
const readable = (name: string): string => halfWidth(name).replaceAll('𠮷', '吉');

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

const READING = { toneType: 'none', type: 'array', v: true } as const;
const MOST_READINGS = 12;

function syllablesOf(name: string, surname: 'head' | 'off'): string[] {
  return pinyin(readable(name), { ...READING, surname }).map(lettersOf);
}

/** Remembered, since an import asks about the same few characters thousands of times. */
const soundsOf = memoize((character: string): string[] => [
  ...new Set(polyphonic(character, READING)[0]?.map(lettersOf)),
]);

const spell = (syllables: string[]): NameKeys => ({
  pinyin: syllables.reduce((key, syllable) => key + syllable, ''),
  initials: syllables.reduce((key, syllable) => key + syllable.charAt(0), ''),
});

/** Joined by spaces, which no keyword has and which sort before letters, so the first reading orders a list. */
function keysOf(readings: string[][]): NameKeys {
  const spelt = readings.map(spell);
  const joined = (key: keyof NameKeys): string => uniq(spelt.map((keys) => keys[key])).join(' ');
  return { pinyin: joined('pinyin'), initials: joined('initials') };
}

/** The first character is read as a surname: 单 is shan, 曾 is zeng. Only the family knows how the rest is read. */
export function personKeys(name: string): NameKeys {
  const possible = Array.from(readable(name)).map(soundsOf);
  // Most names have one reading, which the library is slow to find. 々 repeats the character before it.
  const isPlain = possible.every((sounds) => sounds.length === 1) && !name.includes('々');
  if (isPlain) return spell(possible.map((sounds) => sounds[0] ?? ''));
  const likeliest = syllablesOf(name, 'head');
  let readings = [likeliest];
  for (const [at, sounds] of possible.length === likeliest.length ? possible.entries() : []) {
    const others = sounds.filter((sound) => at > 0 && sound && sound !== likeliest[at]);
    if (others.length === 0) continue;
    const varied = others.flatMap((sound) => readings.map((reading) => reading.with(at, sound)));
    readings = [...readings, ...varied].slice(0, MOST_READINGS);
  }
  return keysOf(readings);
}

export const titleKeys = (name: string): NameKeys => spell(syllablesOf(name, 'off'));

/** The likeliest reading alone. */
export const spellName = (name: string): string => syllablesOf(name, 'head').join('');

/** The keyword as a name's keys would spell it, if it could be pinyin. */
export function spellingOf(keyword: string): string | undefined {
  const typed = halfWidth(keyword).replaceAll('ü', 'v');
  return /^[a-z][a-z0-9 ']*$/i.test(typed) ? lettersOf(typed) : undefined;
}
