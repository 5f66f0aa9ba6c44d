// Takes a move back whole, provided that nothing has come to rest on it.
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import {
  deleteRecords,
  deleteRows,
  factsOf,
  findRow,
  foresee,
  hasRow,
  oneByOne,
  Refusal,
  unscoped,
  updateRecord,
  updateRows,
  type Context,
  type Db,
  type RecordTable,
} from '@server/platform';
import { departmentHandlers, userHandlers } from '@server/admin';
import { customValueOf, fieldOf, removeCustomField, studentHandlers } from '@server/students';
import { courseHandlers } from '@server/curriculum';
import { classHandlers, classroomHandlers } from '@server/teaching';
import { productHandlers } from '@server/money';
import { leadHandlers, withdrawOpenings } from '@server/desk';
import { MOVE, requireMove } from '../store';
import { detachFiles } from './further-importers';
import { addedBy, labelOfTable, obstaclesTo } from './obstacles';

type Listed = { text: string }[];
type Remove = (ids: string[], context: Context) => Promise<unknown>;

const AT_ONCE = 1000;

const plainly =
  (table: RecordTable): Remove =>
  (ids, context) =>
    deleteRecords(context, { table, label: labelOfTable(table) }, ids);
const through =
  ({
    removeMany,
  }: {
    removeMany: (input: { ids: string[] }, context: Context) => Promise<void>;
  }): Remove =>
  (ids, context) =>
    removeMany({ ids }, context);

async function removeUnfilledField([id = '']: string[], context: Context): Promise<void> {
  const field = await findRow(context.db, 'customField', { id });
  if (
    field &&
    (await hasRow(context.db, field.owner, {}, sql`${customValueOf(fieldOf(field))} is not null`))
  )
    throw new Refusal('还有档案填着这一项');
  await removeCustomField({ id }, context);
}

/** In order. All of these go, or none. */
const FAMILIES: [RecordTable, Remove][] = [
  ['openingBalance', (ids, context) => withdrawOpenings(context, ids)],
  ['file', detachFiles],
  ['guardian', plainly('guardian')],
  ['doorNote', plainly('doorNote')],
  ['pastAttendance', plainly('pastAttendance')],
  ['pastPayment', plainly('pastPayment')],
  ['enrolment', plainly('enrolment')],
  ['lead', through(leadHandlers)],
  [
    'student',
    async (ids, context) => {
      await updateRows(context.db, 'lead', { studentId: ids }, { studentId: null });
      await through(studentHandlers)(ids, context);
    },
  ],
  ['class', through(classHandlers)],
];

/** Each of these stays if it has been put to other use. */
const PREMISES: [RecordTable, Remove][] = [
  ['customField', removeUnfilledField],
  ['classroom', through(classroomHandlers)],
  ['product', through(productHandlers)],
  ['course', through(courseHandlers)],
  ['account', through(userHandlers)],
  ['department', through(departmentHandlers)],
];

async function recordsOfMove(
  db: Db,
  id: string,
  table: RecordTable,
): Promise<{ id: string; name: string; updateTime: string | null }[]> {
  const [, column = 'id'] = factsOf(table).named ?? [];
  const { rows } = await unscoped<{
    id: string;
    name: string;
    updateTime: string | null;
  }>`select id, ${sql.ref(column)} as name, "updateTime"
    from ${sql.table(table)} where id in ${addedBy(id, table)} order by id`.execute(db);
  return rows;
}

export async function undoMove({ id }: { id: string }, context: Context): Promise<void> {
  const { db } = context;
  const { bookTime, endTime } = await requireMove(context, id);
  if (!bookTime) throw new Refusal('这次迁入还没有写入，或者已经撤销');
  const obstacles = await obstaclesTo(context, id);
  if (obstacles.length > 0)
    throw new Refusal(
      `迁入之后已经有了${obstacles.map(({ what, count }) => `${what} ${count} 条`).join('、')}，不能整体撤销`,
    );

  const [removed, edited, kept]: [Listed, Listed, Listed] = [[], [], []];
  for (const [table, remove] of FAMILIES) {
    const records = await recordsOfMove(db, id, table);
    const label = labelOfTable(table);
    for (const some of chunk(records, AT_ONCE))
      await remove(
        some.map((one) => one.id),
        { ...context, consequences: undefined },
      );
    if (records.length > 0) removed.push({ text: `${label} ${records.length} 条` });
    for (const { name, updateTime } of records)
      if (updateTime && updateTime > bookTime) edited.push({ text: `${label}：${name}` });
  }
  for (const [table, remove] of PREMISES) {
    const records = await recordsOfMove(db, id, table);
    const refusals = await oneByOne((one: { id: string }) => remove([one.id], context))(
      records,
      context,
      [],
    );
    const label = labelOfTable(table);
    for (const [at, { name }] of records.entries())
      if (refusals[at]) kept.push({ text: `${label}：${name}` });
    const count = refusals.filter((refusal) => !refusal).length;
    if (count > 0) removed.push({ text: `${label} ${count} 条` });
  }
  await foresee(context, () => [
    { title: '这次迁入的记录会全部删除，余额不再计入', affected: removed },
    { title: '这些记录迁入后改过，改动会一起删除', affected: edited },
    { title: '这些已经用在别处，会保留', affected: kept },
  ]);

  if (endTime) return deleteRecords(context, MOVE, [id]);
  await deleteRows(db, 'moveInRecord', { moveInId: id });
  await updateRows(db, 'moveIn', { id }, { proof: null });
  await updateRecord(context, MOVE, { id }, { bookTime: null });
}
