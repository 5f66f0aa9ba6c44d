import type { Option } from '../../contract/fields';
import { halfWidth } from '../../values/typed-text';
import type { SheetColumn } from '../definition';
import { CellFault } from './cell-fault';

const NUMERALS = '〇一二三四五六七八九';
const MOST_SUGGESTED = 12;

/** 二〇一六年十二月 becomes 2016年12月. */
export function arabic(text: string): string {
  return text
    .replace(/[零○]/g, '〇')
    .replace(/[〇一二三四五六七八九]/g, (numeral) => String(NUMERALS.indexOf(numeral)))
    .replace(/(\d?)十(\d?)/g, (_whole, tens: string, ones: string) => `${tens || 1}${ones || 0}`);
}

export const looseKey = (text: string): string =>
  arabic(halfWidth(text)).toLowerCase().replace(/\s/g, '');

type Index = Map<string, Option[]>;

// A whole file asks about the same few lists.
const indexes = new WeakMap<readonly Option[], { rephrase: unknown; size: number; index: Index }>();

function looselyNamed(
  typed: string,
  options: readonly Option[],
  { rephrase = String }: SheetColumn,
): Option[] {
  const keyOf = (text: string): string => looseKey(rephrase(looseKey(text)));
  let known = indexes.get(options);
  if (known?.rephrase !== rephrase || known.size !== options.length) {
    known = { rephrase, size: options.length, index: new Map() };
    for (const option of options) {
      const key = keyOf(option.text);
      known.index.set(key, [...(known.index.get(key) ?? []), option]);
    }
    indexes.set(options, known);
  }
  // Surveys export their answers as A.男.
  const unlettered = (): string => typed.replace(/^[A-Z][.．、]/, '');
  return known.index.get(keyOf(typed)) ?? known.index.get(keyOf(unlettered())) ?? [];
}

/** The value of the one option that the text names: exactly if any does, else as people put it. */
export function readChoice(typed: string, options: readonly Option[], column: SheetColumn): string {
  const exact = options.filter(({ text }) => text === typed);
  const named = exact.length > 0 ? exact : looselyNamed(typed, options, column);
  const value = named[0]?.value;
  if (named.some((option) => option.value !== value))
    throw new CellFault('有重名，无法确定是哪一个');
  if (value !== undefined) return value;

  const names = [...new Set(options.map(({ text }) => text))];
  const suggested =
    names.slice(0, MOST_SUGGESTED).join('、') + (names.length > MOST_SUGGESTED ? '等' : '');
  throw new CellFault(
    names.length > 0 ? `不在可选范围内，可以填：${suggested}` : '不存在，请先在系统里添加',
  );
}

const LONGEST_NAME_IN_PARTS = 9;

/** The names in a list. One that is known stays whole, though it has a separator in it, as C++ has. */
export function namesInList(typed: string, isKnown: (name: string) => boolean): string[] {
  const parts = typed.split(/([、,，;；/+┋\n])/);
  const names = [];
  for (let from = 0; from < parts.length;) {
    const upTo = (end: number): string => parts.slice(from, end).join('').trim();
    let end = Math.min(parts.length, from + LONGEST_NAME_IN_PARTS);
    while (end > from + 1 && !isKnown(upTo(end))) end -= 2;
    names.push(upTo(end));
    from = end + 1;
  }
  return names.filter(Boolean);
}

/** Several choices in one cell, joined by commas as the wire has them. */
export function readChoices(
  typed: string,
  options: readonly Option[],
  column: SheetColumn,
): string {
  const isKnown = (name: string): boolean => options.some(({ text }) => text === name);
  const parts = isKnown(typed)
    ? [typed]
    : (column.listOf?.(looseKey(typed)) ?? namesInList(typed, isKnown));
  return parts
    .filter(Boolean)
    .map((part) => readChoice(part, options, column))
    .join();
}
