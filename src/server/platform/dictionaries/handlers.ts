import {
  GRADE_DICTIONARY,
  ItemStatus,
  labels,
  type dictionaries,
  type DictionaryFields,
  type DictionaryItemFields,
  type dictionaryItems,
  type z,
} from '@shared/platform';
import type { Context, Handlers } from '../calls/handler';
import { hasRow, rowsWith } from '../db/queries/rows';
import { containing, type Keyword } from '../db/queries/search';
import { Refusal } from '../http/refusal';
import { recordHandlers } from '../records/record-handlers';
import { requireFree } from '../records/unique';
import { builtInDictionaries, ITEM_STEP } from './items';
import { lookupHandlers } from './lookup-handlers';

export const dictionaryHandlers: Handlers<typeof dictionaries> = {
  ...recordHandlers({
    table: 'dictionary',
    label: '字典',
    whenInUse: '请先删除其中的字典项',

    view: ({ db }: Context, { keyword }: { keyword?: Keyword } = {}) =>
      db
        .selectFrom('dictionary')
        .selectAll()
        .select(['name as dictName', 'code as dictCode'])
        .where(containing(keyword, 'name', 'code')),

    async toColumns(
      { dictName, dictCode, description }: z.output<typeof DictionaryFields>,
      { db },
      previous,
    ) {
      if (previous && previous.dictCode !== dictCode)
        throw Refusal.at('dictCode', '字典编码不能修改');
      if (Object.hasOwn(labels, dictCode)) throw Refusal.at('dictCode', '该字典编码已被使用');
      await requireFree(db, 'dict_code', dictCode, previous?.id);
      return { name: dictName, code: dictCode, description };
    },

    beforeRemove({ dictCode, dictName }) {
      if (builtInDictionaries.some(({ code }) => code === dictCode))
        throw new Refusal(`“${dictName}”是内置字典，不能删除`);
    },
  }),
  ...lookupHandlers,
};

export const dictionaryItemHandlers: Handlers<typeof dictionaryItems> = recordHandlers({
  table: 'dictionaryItem',
  label: '字典项',
  view: ({ db }: Context, _search?: object) =>
    db
      .selectFrom('dictionaryItem')
      .innerJoin('dictionary', 'dictionary.id', 'dictionaryItem.dictionaryId')
      .selectAll('dictionaryItem')
      .select([
        'dictionaryId as dictId',
        'text as itemText',
        'value as itemValue',
        'sortNo as sortOrder',
        'dictionary.code as dictCode',
      ]),

  async toColumns(fields: z.output<typeof DictionaryItemFields>, { db }, previous) {
    const { dictId: dictionaryId, itemText: text } = fields;
    const value = fields.itemValue ?? text;
    if (previous && (previous.itemValue !== value || previous.dictId !== dictionaryId)) {
      throw Refusal.at('itemValue', '数据值和所属字典不能修改');
    }
    if (!(await hasRow(db, 'dictionary', { id: dictionaryId }))) throw new Refusal('字典不存在');
    const others = await rowsWith(db, 'dictionaryItem', { dictionaryId })
      .selectAll()
      .where('id', '!=', previous?.id ?? '')
      .execute();
    if (others.some((item) => item.text === text))
      throw Refusal.at('itemText', '字典里已有这个名称');
    if (others.some((item) => item.value === value))
      throw Refusal.at('itemValue', '字典里已有这个数据值');

    const sortNo =
      fields.sortOrder ?? Math.max(0, ...others.map((item) => item.sortNo)) + ITEM_STEP;
    return { dictionaryId, text, value, sortNo, status: fields.status ?? ItemStatus.enabled };
  },

  async beforeRemove({ dictCode, itemValue, itemText }, { unruled }) {
    if (dictCode === GRADE_DICTIONARY && (await hasRow(unruled, 'student', { grade: itemValue })))
      throw new Refusal(`还有学员是“${itemText}”，不能删除，可以改为停用`);
  },
});
