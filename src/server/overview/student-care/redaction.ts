import type { RawBuilder } from 'kysely';
import { anyOf, like, NO_ROW } from '@server/platform';

export const REDACTED = '***';
export const ID_FIELD = /^ids?$|Ids?$/;

/** Finds a text in JSON too, where some of its characters are escaped. */
export function holdsAny(
  columns: readonly string[],
  texts: readonly string[],
): RawBuilder<boolean> {
  const forms = [...new Set(texts.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]))];
  const tests = columns.flatMap((column) => forms.map((text) => like(column, 'contains', text)));
  return tests.length > 0 ? anyOf(tests) : NO_ROW;
}

export function rewrite(json: string, replace: (field: string, value: unknown) => unknown): string {
  return JSON.stringify(JSON.parse(json), replace);
}

/** Takes words out of text, except where one is part of a spared word, such as a longer name. */
export class Redactor {
  readonly words: readonly string[];
  readonly #pattern: RegExp;

  constructor(words: readonly string[], spared: readonly string[] = []) {
    // One character alone would match too much.
    this.words = words.filter((word) => word.length > 1);
    const longestFirst = [...this.words, ...spared]
      .toSorted((one, other) => other.length - one.length)
      .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
    this.#pattern = new RegExp(longestFirst.join('|'), 'g');
  }

  readonly text = (text: string): string =>
    text.replace(this.#pattern, (word) => (this.words.includes(word) ? REDACTED : word));

  readonly json = (json: string): string =>
    rewrite(json, (field, value) => {
      if (typeof value === 'string') return ID_FIELD.test(field) ? value : this.text(value);
      const name = (value as { name?: unknown } | null)?.name;
      const isRenamed = typeof name === 'string' && this.text(name) !== name;
      // These would spell the name out.
      return isRenamed ? { ...(value as object), pinyin: undefined, initials: undefined } : value;
    });
}
