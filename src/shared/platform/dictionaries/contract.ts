import {
  identifier,
  integer,
  MaybeText,
  numericCode,
  optional,
  reference,
  text,
} from '../contract/fields';
import { Keyword, listInput } from '../contract/lists';
import { recordEndpoints, Stamped } from '../contract/records';
import { z } from '../contract/zod';
import { labels } from '../product/labels';
import { lookups } from './lookups';

export const DictionaryFields = z.object({
  dictName: text('字典名称', 50),
  dictCode: identifier('字典编码'),
  description: optional(text('说明', 200)),
});

export const Dictionary = Stamped.extend({
  dictName: z.string(),
  dictCode: z.string(),
  description: MaybeText,
});
export type Dictionary = z.infer<typeof Dictionary>;

export const DictionaryItemFields = z.object({
  dictId: reference('字典'),
  itemText: text('名称', 20),
  /** What records store, so it is fixed once the item exists. By default, the text. */
  itemValue: optional(text('数据值', 20)),
  sortOrder: optional(integer('排序', 0, 9999)),
  status: optional(numericCode('状态', labels.itemStatus)),
});

export const DictionaryItem = Stamped.extend({
  dictId: z.string(),
  itemText: z.string(),
  itemValue: z.string(),
  sortOrder: z.int(),
  status: z.int(),
});
export type DictionaryItem = z.infer<typeof DictionaryItem>;

const shared = { noun: 'dict', topics: ['dictionary'], headOfficeOnly: true } as const;

export const dictionaries = {
  ...recordEndpoints('/sys/dict', {
    ...shared,
    label: '字典',
    fields: DictionaryFields,
    row: Dictionary,
    list: listInput({
      filters: { dictName: 'text', dictCode: 'text' },
      sortable: ['dictCode', 'createTime'],
      extra: { keyword: Keyword },
    }),
  }),
  ...lookups,
};

export const dictionaryItems = recordEndpoints('/sys/dictItem', {
  ...shared,
  label: '字典项',
  fields: DictionaryItemFields,
  row: DictionaryItem,
  list: listInput({
    filters: { dictId: 'text', itemText: 'text', status: 'number' },
    sortable: ['sortOrder', 'createTime'],
  }),
  dictText: { status: labels.itemStatus },
});
