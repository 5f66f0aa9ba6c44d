import { labelOf, type DictText, type Labels, type Page } from '@shared/platform';
import type { Db } from '../db/tables';
import { itemsOf } from './items';

type CodedPage = Page<Record<string, string | number | null>>;

/** Gives each record of a page its `<field>_dictText` labels. */
export async function addDictText(db: Db, dictText: DictText, page: unknown): Promise<unknown> {
  for (const [field, source] of Object.entries(dictText)) {
    const known = typeof source === 'string' ? await labelsOf(db, source) : source;
    for (const record of (page as CodedPage).records) {
      record[`${field}_dictText`] = labelOf(known, record[field]);
    }
  }
  return page;
}

async function labelsOf(db: Db, code: string): Promise<Labels> {
  return Object.fromEntries((await itemsOf(db, code)).map(({ value, text }) => [value, text]));
}
