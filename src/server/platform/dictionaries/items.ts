import { GRADE_DICTIONARY, ItemStatus, labels, type Option } from '@shared/platform';
import { areas } from '../areas/installed';
import type { Db } from '../db/tables';
import { insertRecord, type Writer } from '../records/writes';

const grades = [
  ...Array.from('小中大', (year) => `${year}班`),
  ...Array.from('一二三四五六七八九', (year) => `${year}年级`),
  ...Array.from('一二三', (year) => `高${year}`),
];

/** Leaves room to put an item between two others. */
export const ITEM_STEP = 10;

export const builtInDictionaries = [{ code: GRADE_DICTIONARY, name: '年级', items: grades }];

/** Adds the dictionaries that the database lacks, and leaves those it has alone. */
export async function installDictionaries(writer: Writer): Promise<void> {
  const stored = await writer.db.selectFrom('dictionary').select('code').execute();
  for (const { code, name, items } of builtInDictionaries) {
    if (stored.some((dictionary) => dictionary.code === code)) continue;
    const dictionaryId = await insertRecord(writer, 'dictionary', { code, name });
    for (const [index, text] of items.entries()) {
      await insertRecord(writer, 'dictionaryItem', {
        dictionaryId,
        value: text,
        text,
        sortNo: (index + 1) * ITEM_STEP,
        status: ItemStatus.enabled,
      });
    }
  }
}

/** The fixed labels answer to their names too, so that any client can ask for `sex`. */
export async function itemsOf(db: Db, code: string): Promise<(Option & { disabled?: boolean })[]> {
  const kept = areas().flatMap(({ dictionaries = {} }) => Object.entries(dictionaries));
  const read = kept.find(([name]) => name === code)?.[1];
  if (read) return read(db);
  const fixed = Object.entries(labels).find(([name]) => name === code)?.[1];
  if (fixed) return Object.entries<string>(fixed).map(([value, text]) => ({ value, text }));
  const items = await db
    .selectFrom('dictionaryItem')
    .innerJoin('dictionary', 'dictionary.id', 'dictionaryItem.dictionaryId')
    .select(['value', 'text', 'status'])
    .where('dictionary.code', '=', code)
    .orderBy('sortNo')
    .orderBy('dictionaryItem.id')
    .execute();
  return items.map(({ status, ...item }) => ({
    ...item,
    disabled: status === ItemStatus.disabled,
  }));
}

export const idsIn = (joined: string): string[] => joined.split(',').filter(Boolean);
