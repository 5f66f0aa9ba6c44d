import { headingKey, type SheetColumn, type z } from '@shared/platform';
import {
  customLimits,
  studentSheet,
  type CustomField,
  type CustomFieldFields,
  type customFields,
} from '@shared/students';
import {
  deleteRecords,
  findRow,
  findRows,
  insertRecord,
  newId,
  Refusal,
  runHooks,
  updateRecord,
  updateRows,
  type Columns,
  type Context,
  type Db,
  type Handlers,
} from '@server/platform';
import { customFieldsOf, fieldOf } from './fields';
import { rewriteValues } from './rewrite';

type Fields = z.output<typeof CustomFieldFields>;

const FIELD = { table: 'customField', label: '自定义字段' } as const;

async function requireField(db: Db, id: string): Promise<CustomField> {
  const row = await findRow(db, 'customField', { id });
  if (!row) throw Refusal.missing(FIELD.label);
  return fieldOf(row);
}

const headingsOf = ({
  title,
  input = '',
  isRequired,
  aliases = [],
}: SheetColumn): readonly string[] => [title, input, ...(isRequired ? aliases : [])];

/** A title is a sheet's heading and an object's key, so it must be told from every other of either. */
async function requireFreeTitle(db: Db, { owner, title }: Fields, id?: string): Promise<void> {
  const key = headingKey(title);
  if (!key || title in Object.prototype) throw Refusal.at('title', '不能用这个名称，请换一个');
  const ownColumns = [studentSheet.columns, ...(await runHooks('ownColumnsOf', owner))].flat();
  const taken = [
    ...ownColumns.flatMap(headingsOf),
    ...(await customFieldsOf(db, owner)).flatMap((other) => (other.id === id ? [] : other.title)),
  ];
  if (taken.some((heading) => headingKey(heading) === key))
    throw Refusal.at('title', `档案里已有“${title}”这一项`);
}

function choicesOf(fields: Fields): CustomField['choices'] {
  if (fields.kind !== 'choice') return [];
  const choices = (fields.choices ?? []).flatMap(({ id, text }) =>
    text ? { id: id ?? newId(), text } : [],
  );
  if (choices.length === 0) throw Refusal.at('choices', '请至少添加一个选项');
  const repeated = choices.find(
    ({ text }, at) => choices.findIndex((other) => other.text === text) < at,
  );
  if (repeated) throw Refusal.at('choices', `选项“${repeated.text}”重复了`);
  return choices;
}

const columnsOf = (fields: Fields): Omit<Columns<'customField'>, 'place'> => ({
  owner: fields.owner,
  title: fields.title,
  kind: fields.kind,
  choices: JSON.stringify(choicesOf(fields)),
});

/** After the others. Whoever calls it checks the right to. */
export async function addCustomField(fields: Fields, context: Context): Promise<CustomField> {
  const { db } = context;
  const others = await findRows(db, 'customField', { owner: fields.owner }, ['place']);
  if (others.length >= customLimits.fields)
    throw new Refusal(`最多只能有 ${customLimits.fields} 个自定义字段`);
  await requireFreeTitle(db, fields);
  const place = Math.max(0, ...others.map((other) => other.place)) + 1;
  return requireField(
    db,
    await insertRecord(context, FIELD.table, { ...columnsOf(fields), place }),
  );
}

/** With the values that records have in it. */
export async function removeCustomField({ id }: { id: string }, context: Context): Promise<void> {
  await rewriteValues(context, await requireField(context.db, id));
  await deleteRecords(context, FIELD, [id]);
}

export const customFieldHandlers: Handlers<typeof customFields> = {
  list: ({ owner }, { db }) => customFieldsOf(db, owner),
  get: ({ id }, { db }) => requireField(db, id),
  add: addCustomField,
  remove: removeCustomField,

  async edit(input, context) {
    const { db } = context;
    const before = await requireField(db, input.id);
    const fields = { ...before, ...input };
    if (fields.title !== before.title) await requireFreeTitle(db, fields, before.id);
    await updateRecord(context, FIELD, input, columnsOf(fields));
    const after = await requireField(db, before.id);
    await rewriteValues(context, before, after);
    return after;
  },

  async move({ id, place }, { db }) {
    const moved = await requireField(db, id);
    const others = (await customFieldsOf(db, moved.owner)).filter((field) => field.id !== id);
    for (const [at, field] of others.toSpliced(place - 1, 0, moved).entries())
      await updateRows(db, FIELD.table, { id: field.id }, { place: at + 1 });
  },
};
