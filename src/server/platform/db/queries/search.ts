import { sql, type RawBuilder } from 'kysely';
import { tidyName } from '@shared/platform';
import { spellingOf, titleKeys } from '@shared/node/name-keys';

export const NAME_DOT = '·';

export type Match = 'contains' | 'startsWith' | 'endsWith' | 'equals';

/** No keyword matches every row. */
export type Keyword = string | null | undefined;
export const EVERY_ROW = sql<boolean>`1 = 1`;
export const NO_ROW = sql<boolean>`1 = 0`;

/** As SQL's `lower()` does on both databases: ASCII letters alone. */
export function foldCase(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** LIKE, blind to case on both databases, in which the user's `%` and `_` are just characters. */
export function like(column: string, match: Match, text: string): RawBuilder<boolean> {
  return foldedLike(sql`lower(${sql.ref(column)})`, match, text);
}

/** For a value that has no capitals already. */
export function foldedLike(
  value: RawBuilder<unknown>,
  match: Match,
  text: string,
): RawBuilder<boolean> {
  const literal = foldCase(text).replace(/[!%_]/g, '!$&');
  const pattern = {
    contains: `%${literal}%`,
    startsWith: `${literal}%`,
    endsWith: `%${literal}`,
    equals: literal,
  }[match];
  return sql`${value} like ${pattern} escape '!'`;
}

export function anyOf(conditions: readonly RawBuilder<boolean>[]): RawBuilder<boolean> {
  return sql`(${sql.join(conditions, sql` or `)})`;
}

/** Rows with the keyword in any of the columns; without a keyword, every row. */
export function containing(keyword: Keyword, ...columns: string[]): RawBuilder<boolean> {
  return keyword ? anyOf(columns.map((column) => like(column, 'contains', keyword))) : EVERY_ROW;
}

/** A name of several parts is typed with any kind of dot, or with none. Undefined if this could not be one. */
export function withoutDots(keyword: string): string | undefined {
  const bare = tidyName(keyword).replaceAll(NAME_DOT, '');
  return /^\p{sc=Han}{2,}$/u.test(bare) ? bare : undefined;
}

/** Finds a row of a table with `NameKeys` by its name, the name's pinyin, or its initials. */
export function nameMatches(
  column: `${string}.${string}`,
  keyword: Keyword,
  match: Match = 'contains',
): RawBuilder<boolean> {
  if (!keyword) return EVERY_ROW;
  const [table] = column.split('.');
  const spelling = spellingOf(keyword);
  const byKeys = spelling
    ? ['pinyin', 'initials'].map((key) => like(`${table}.${key}`, match, spelling))
    : [];
  const bare = withoutDots(keyword);
  const undotted = bare
    ? [foldedLike(sql`replace(${sql.ref(column)}, ${NAME_DOT}, '')`, match, bare)]
    : [];
  return anyOf([like(column, match, keyword), ...undotted, ...byKeys]);
}

/** Sorts matches: the whole name, then names that start with the keyword, then the rest. */
export function nameDistance(table: string, keyword: string): RawBuilder<number> {
  const column = `${table}.name` as const;
  return sql`case when ${nameMatches(column, keyword, 'equals')} then 0
    when ${nameMatches(column, keyword, 'startsWith')} then 1 else 2 end`;
}

/** For a title with no stored keys: how early it, its pinyin or its initials has the keyword, or Infinity. */
export function placeInTitle(title: string, keyword: string): number {
  const spelling = spellingOf(keyword);
  const keys = titleKeys(title);
  const places = [
    foldCase(title).indexOf(foldCase(keyword)),
    ...(spelling ? [keys.pinyin, keys.initials].map((key) => key.indexOf(spelling)) : []),
  ];
  return Math.min(...places.filter((place) => place >= 0));
}
