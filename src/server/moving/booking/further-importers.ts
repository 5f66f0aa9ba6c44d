// How products, guardians, door notes and attachments are saved, which have no import outside a move.
import { limits, optional, personName, phone, text, textCode, z } from '@shared/platform';
import { relations } from '@shared/students';
import { ProductFields } from '@shared/money';
import { DoorFields } from '@shared/desk';
import {
  campusChoices,
  countOf,
  findRow,
  findRows,
  hasRow,
  insertRecord,
  oneByOne,
  Refusal,
  rowsWith,
  updateRecord,
  updateRows,
  type Context,
  type Importer,
  type Tables,
  type Values,
} from '@server/platform';
import {
  attachFile,
  childFinder,
  familyOf,
  GUARDIAN,
  guardiansOf,
  type NamedChild,
} from '@server/students';
import { productHandlers } from '@server/money';
import { editDoorNote } from '@server/desk';

const withKind = (row: Values): Values => ({
  kind: row['units'] ? 'pack' : (row['validDays'] ?? row['endDate']) ? 'timeCard' : 'goods',
  ...row,
});

const ProductRow = ProductFields.extend({ campusPrices: z.string().optional() });

async function pricesIn(
  typed: string,
  context: Context,
): Promise<z.output<typeof ProductFields>['prices']> {
  const campuses = await campusChoices(context);
  const prices = typed
    .split(/[;；]/)
    .filter(Boolean)
    .map((part) => {
      const [, name, price] = /^\s*(.+?)[\s:：]+([\d,.]+)\s*元?\s*$/.exec(part) ?? [];
      return {
        schoolId: campuses.find((one) => one.text === name)?.value,
        price: Number(price?.replaceAll(',', '')),
      };
    });
  const { data } = ProductFields.shape.prices.safeParse(prices);
  if (!data)
    throw Refusal.at('campusPrices', '请按“东湖校区 100；西城校区 120”填写已有的校区和价格');
  return data;
}

export const productImporter: Importer<z.output<typeof ProductRow>> = {
  permission: 'product:add',
  schema: z.preprocess(withKind, ProductRow),
  batchSize: 50,
  identityOf: ({ name }) => String(name),
  choices: async (context) => ({
    schoolIds: await campusChoices(context),
    courseIds: await context.db
      .selectFrom('course')
      .select(['id as value', 'title as text'])
      .orderBy('id')
      .execute(),
  }),
  findStored: (rows, { db }) =>
    Promise.all(rows.map(({ name }) => hasRow(db, 'product', { name: String(name) }))),
  save: oneByOne(async ({ campusPrices = '', ...fields }, context) =>
    productHandlers.add({ ...fields, prices: await pricesIn(campusPrices, context) }, context),
  ),
};

const OfChild = z.object({ studentName: personName('学员姓名'), studentNo: z.string().optional() });

/** For records that belong to a child who exists by then. */
function ofChildren<Row extends z.output<typeof OfChild>>(
  schema: z.ZodType<Row>,
  isThere: (row: Row, child: NamedChild, context: Context) => Promise<boolean>,
  add: (row: Row, child: NamedChild, context: Context) => Promise<unknown>,
): Omit<Importer<Row>, 'permission'> {
  return {
    schema,
    batchSize: 50,
    identityOf: () => [],
    choices: () => Promise.resolve({}),
    async findStored(values, context) {
      const rows = values.map((row) => schema.safeParse(row).data);
      const find = await childFinder(
        context,
        rows.flatMap((row) => row ?? []),
      );
      const stored = [];
      for (const row of rows) {
        const child = row && find(row);
        stored.push(
          !child || child instanceof Refusal ? false : await isThere(row, child, context),
        );
      }
      return stored;
    },
    async save(rows, context, file) {
      const find = await childFinder(context, rows);
      return oneByOne((row: Row) => {
        const child = find(row);
        return child instanceof Refusal ? Promise.reject(child) : add(row, child, context);
      })(rows, context, file);
    },
  };
}

const GuardianRow = OfChild.extend({
  relation: textCode('关系', relations).refine(
    (relation) => relation !== 'father' && relation !== 'mother',
    '父亲和母亲请填在学员名单里',
  ),
  guardianName: optional(personName('家长姓名')),
  guardianPhone: optional(phone('家长电话')),
}).refine((row) => row.guardianName ?? row.guardianPhone, {
  path: ['guardianName'],
  error: '请填写家长的姓名或电话',
});
type GuardianRow = z.output<typeof GuardianRow>;

/** The family's guardian whom the row means: by their phone, or without one by their name. */
async function guardianMeant(
  row: GuardianRow,
  child: NamedChild,
  { db }: Context,
): Promise<Tables['guardian'] | undefined> {
  return (await guardiansOf(db, await familyOf(db, child.id))).find((one) =>
    row.guardianPhone ? one.phone === row.guardianPhone : one.name === row.guardianName,
  );
}

const isUnknown = ({ relation, name }: Pick<Tables['guardian'], 'relation' | 'name'>): boolean =>
  relation === 'other' && !name;

export const guardianImporter: Importer<GuardianRow> = {
  permission: 'student:edit',
  ...ofChildren(
    GuardianRow,
    async (row, child, context) => {
      const known = await guardianMeant(row, child, context);
      return Boolean(
        known && (!isUnknown(known) || isUnknown({ ...row, name: row.guardianName ?? null })),
      );
    },
    async (row, child, context) => {
      const person = { relation: row.relation, name: row.guardianName };
      // A child's contact phone has made a guardian of whom nothing else is known.
      const known = await guardianMeant(row, child, context);
      if (!known)
        await insertRecord(context, 'guardian', {
          ...person,
          phone: row.guardianPhone,
          studentId: child.id,
        });
      else if (isUnknown(known)) await updateRecord(context, GUARDIAN, { id: known.id }, person);
    },
  ),
};

const DoorNoteRow = OfChild.extend(DoorFields.shape);

export const doorNoteImporter: Importer<z.output<typeof DoorNoteRow>> = {
  permission: 'student:edit',
  ...ofChildren(
    DoorNoteRow,
    (_row, { id: studentId }, { db }) => hasRow(db, 'doorNote', { studentId }),
    ({ studentName: _name, studentNo: _no, ...notes }, { id: studentId }, context) =>
      editDoorNote({ ...notes, studentId }, context),
  ),
};

const AttachmentRow = OfChild.extend({
  path: z.string('没有对应的文件'),
  remark: optional(text('备注', 100)),
});

/** Only one that a zip brought, so that a sheet cannot name any other file. */
async function heldFile(path: string, { db }: Context): Promise<Tables['file'] | undefined> {
  const file = await findRow(db, 'file', { path });
  return file?.heldFor ? file : undefined;
}

export const attachmentImporter: Importer<z.output<typeof AttachmentRow>> = {
  permission: 'student:file',
  ...ofChildren(
    AttachmentRow,
    async ({ path }, { id: studentId }, context) => {
      const file = await heldFile(path, context);
      if (!file || file.studentId) return Boolean(file);
      // Two of one list are two files, however alike.
      const alike = await findRows(context.db, 'file', {
        studentId,
        name: file.name,
        size: file.size,
      });
      return alike.some(({ heldFor }) => heldFor !== file.heldFor);
    },
    async ({ path, remark = null }, { id: studentId, campusId }, context) => {
      const file = await heldFile(path, context);
      if (!file) throw Refusal.at('path', '找不到这个文件，请把整个压缩包再放入一次');
      if ((await countOf(rowsWith(context.db, 'file', { studentId }))) >= limits.filesOfStudent)
        throw Refusal.at('path', `每名学员最多保存 ${limits.filesOfStudent} 个附件`);
      await attachFile(file, { studentId, campusId, remark }, context);
    },
  ),
};

/** Each waits again for as long as its sheet is kept, so that the move can be booked anew. */
export async function detachFiles(id: string[], { db, changes }: Context): Promise<void> {
  for (const { campusId, name, studentId, ...file } of await findRows(db, 'file', { id }))
    changes.push({
      table: 'file',
      id: file.id,
      campusId: campusId ?? undefined,
      before: { name, studentId },
      after: null,
    });
  await updateRows(db, 'file', { id }, { status: 'private', studentId: null, remark: null });
}
