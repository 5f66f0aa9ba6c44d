import { sql, type RawBuilder } from 'kysely';
import { customPinyin, pinyin } from 'pinyin-pro';
import { halfWidth } from '@shared/rules/typed-text';
import type { NameKeys } from './tables';

export type Match = 'contains' | 'startsWith' | 'endsWith';

/** No keyword matches every row. */
export type Keyword = string | null | undefined;
export const EVERY_ROW = sql<boolean>`1 = 1`;

// Found in surnames, but not in the library's dictionary.
customPinyin({ 𠮷: 'jí' });

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

function keysOf(name: string, surname: 'head' | 'off'): NameKeys {
  const syllables = pinyin(halfWidth(name), { toneType: 'none', type: 'array', v: true, surname });
  const spelt = syllables.map(lettersOf).filter(Boolean);
  return { pinyin: spelt.join(''), initials: spelt.map((syllable) => syllable[0]).join('') };
}

/** Reads the first characters as a surname: 单 is shan, 曾 is zeng. */
export const personKeys = (name: string): NameKeys => keysOf(name, 'head');
export const titleKeys = (name: string): NameKeys => keysOf(name, 'off');

/** As SQL's `lower()` does on both databases: ASCII letters alone. */
export function foldCase(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** LIKE, blind to case on both databases, in which the user's `%` and `_` are just characters. */
export function like(column: string, match: Match, text: string): RawBuilder<boolean> {
  const literal = foldCase(text).replace(/[!%_]/g, '!$&');
  const pattern = `${match === 'startsWith' ? '' : '%'}${literal}${match === 'endsWith' ? '' : '%'}`;
  return sql`lower(${sql.ref(column)}) like ${pattern} escape '!'`;
}

export function anyOf(conditions: readonly RawBuilder<boolean>[]): RawBuilder<boolean> {
  return sql`(${sql.join(conditions, sql` or `)})`;
}

/** Finds a row of a table with `NameKeys` by its name, the name's pinyin, or its initials. */
export function nameMatches(column: `${string}.${string}`, keyword: Keyword): RawBuilder<boolean> {
  if (!keyword) return EVERY_ROW;
  const [table] = column.split('.');
  const typed = halfWidth(keyword).replaceAll('ü', 'v');
  const spelt = /^[a-z][a-z0-9 ']*$/i.test(typed) ? ['pinyin', 'initials'] : [];
  return anyOf([
    like(column, 'contains', keyword),
    ...spelt.map((key) => like(`${table}.${key}`, 'contains', lettersOf(typed))),
  ]);
}
