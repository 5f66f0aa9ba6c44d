import type { Permission, RecordNoun, Topic } from '../access/areas';
import { command, NoResult, query, type DictText, type Endpoint } from './endpoint';
import { ById, integer, MaybeText, optional, references, Repeatable } from './fields';
import { pageOf } from './lists';
import { z } from './zod';

export const SELECT_A_RECORD = '请选择一条记录！';

/** The fields that every editable record carries. */
export const Stamped = z.object({
  id: z.string(),
  version: z.int(),
  createBy: z.string(),
  createTime: z.string(),
  updateBy: MaybeText,
  updateTime: MaybeText,
});

export const EditTarget = ById.extend({
  ...Repeatable,
  version: optional(integer('版本', 1, 2 ** 31 - 1)),
});
export const ByIds = z.object({ ids: references(SELECT_A_RECORD) });

/** What the call that deletes one record usually has. */
export const deleting = { methods: ['DELETE'], input: ById, done: '删除成功！' } as const;

type Guarded<Input extends z.ZodType, Output extends z.ZodType> = Endpoint<
  Input,
  Output,
  Permission
>;

export interface RecordEndpoints<
  Fields extends z.ZodObject = z.ZodObject,
  Row extends z.ZodType = z.ZodType,
  List extends z.ZodType = z.ZodType,
> {
  list: Guarded<List, ReturnType<typeof pageOf<Row>>>;
  get: Guarded<typeof ById, Row>;
  add: Guarded<z.ZodType<z.output<Fields>, z.input<Fields> & { requestId?: string | null }>, Row>;
  edit: Guarded<
    z.ZodType<
      Partial<z.output<Fields>> & z.output<typeof EditTarget>,
      Partial<z.input<Fields>> & z.input<typeof EditTarget>
    >,
    Row
  >;
  remove: Guarded<typeof ById, typeof NoResult>;
  removeMany: Guarded<typeof ByIds, typeof NoResult>;
}

/** A right for each kind of call, named after `noun`; or one for reading and one for all changes. */
type Rights = { noun: RecordNoun } | { readBy: Permission; changedBy: Permission };

/** The six calls of a plain list of records. An edit changes only the fields that it sends. */
export function recordEndpoints<
  Fields extends z.ZodObject,
  Row extends z.ZodType,
  List extends z.ZodType,
>(
  base: string,
  record: Rights & {
    label: string;
    /** Its own topic first, then those whose data its rows show. */
    topics: readonly [Topic, ...Topic[]];
    fields: Fields;
    row: Row;
    list: List;
    dictText?: DictText;
    headOfficeOnly?: boolean;
  },
): RecordEndpoints<Fields, Row, List> {
  const { label, fields, row, headOfficeOnly } = record;
  const rightTo = (verb: 'list' | 'add' | 'edit' | 'delete'): Permission =>
    'noun' in record ? `${record.noun}:${verb}` : record[verb === 'list' ? 'readBy' : 'changedBy'];
  const reading = { access: rightTo('list'), reads: record.topics };
  const writing = { writes: [record.topics[0]], headOfficeOnly };
  const deletion = { ...deleting, ...writing, access: rightTo('delete') };
  // zod cannot follow `extend` and `partial` through a generic shape; RecordEndpoints states the types.
  const addInput = fields.extend(Repeatable) as never;
  const editInput = fields.partial().extend(EditTarget.shape) as never;
  return {
    list: query(`${base}/list`, {
      ...reading,
      summary: `${label}列表`,
      input: record.list,
      output: pageOf(row),
      dictText: record.dictText,
    }),
    get: query(`${base}/queryById`, {
      ...reading,
      summary: `${label}详情`,
      input: ById,
      output: row,
    }),
    add: command(`${base}/add`, {
      summary: `新增${label}`,
      access: rightTo('add'),
      input: addInput,
      output: row,
      ...writing,
      done: '添加成功！',
    }),
    edit: command(`${base}/edit`, {
      summary: `编辑${label}`,
      access: rightTo('edit'),
      methods: ['PUT'],
      input: editInput,
      output: row,
      ...writing,
      done: '修改成功！',
    }),
    remove: command(`${base}/delete`, { ...deletion, summary: `删除${label}` }),
    removeMany: command(`${base}/deleteBatch`, {
      ...deletion,
      summary: `批量删除${label}`,
      input: ByIds,
    }),
  };
}
