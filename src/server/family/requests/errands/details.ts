// A link is printed on receipts, so whoever finds one must gain no way to the child.
import { isUndefined, omitBy } from 'es-toolkit';
import { GRADE_DICTIONARY, labelOf, labels, maskPhones } from '@shared/platform';
import { describeGuardian, guardians, students } from '@shared/students';
import { checkIn, collectorsIn, DoorFields } from '@shared/desk';
import type { Wishes } from '@shared/family';
import { itemsOf, Refusal, updateRecord, type Db } from '@server/platform';
import { guardianHandlers, requireStudent, studentHandlers } from '@server/students';
import { doorNotesOf, editDoorNote } from '@server/desk';
import type { Errand, Plan } from './errand';

type Value = string | number | null | undefined;

const DETAILS = {
  name: '姓名',
  sex: '性别',
  birthday: '生日',
  department: '就读学校',
  grade: '年级',
  address: '家庭住址',
} as const;

/** The family is shown only which fields; the values are for the desk. */
function describeChanges<Field extends string>(
  titles: Record<Field, string>,
  stored: Record<NoInfer<Field>, Value>,
  wanted: Partial<Record<NoInfer<Field>, Value>>,
  show: (field: Field, value: string | number) => Value = (_field, value) => value,
): Pick<Plan, 'summary' | 'particulars'> {
  const fields = (Object.keys(titles) as Field[]).filter(
    (field) => wanted[field] !== undefined && wanted[field] !== stored[field],
  );
  if (fields.length === 0) throw new Refusal('没有改动');
  const said = (field: Field, value: Value): Value => (value ? show(field, value) : '（空）');
  return {
    summary: fields.map((field) => titles[field]).join('、'),
    particulars: fields
      .map((one) => `${titles[one]}：${said(one, stored[one])} → ${said(one, wanted[one])}`)
      .join('；'),
  };
}

export const editDetails: Errand<Wishes['editDetails']> = {
  access: students.edit.access,
  service: 'familyDetails',
  fieldsIn: (wish) => omitBy(wish, isUndefined),

  async examine(wish, { db, child }) {
    const grades = await itemsOf(db, GRADE_DICTIONARY);
    const changes = describeChanges(
      DETAILS,
      await requireStudent(db, child.id),
      wish,
      (field, value) => {
        if (field === 'sex') return labelOf(labels.sex, value);
        return field === 'grade'
          ? (grades.find((one) => one.value === value)?.text ?? value)
          : value;
      },
    );
    return {
      ...changes,
      campusId: child.campusId,
      // A later correction of other fields must not take the place of this one.
      matter: `details:${changes.summary}`,
      whyDesk: (wish.name ?? child.name) !== child.name && '改姓名须前台核对',
    };
  },

  perform: ({ studentId: id, guardianId: _by, note: _note, ...fields }, context) =>
    studentHandlers.edit({ id, ...fields }, context),
};

/** A blank field stays as it is. */
const contactIn = ({
  name,
  phone,
}: Wishes['editContact']): Partial<Record<'name' | 'phone', string>> => ({
  ...(name && { name }),
  ...(phone && { phone }),
});

export const editContact: Errand<Wishes['editContact']> = {
  access: guardians.edit.access,
  fieldsIn: contactIn,

  examine(wish, { child, guardian }) {
    // Were the right number refused as no change, guessing would undo its mask.
    const stored = { ...guardian, phone: maskPhones(guardian.phone ?? '') };
    const { summary, particulars } = describeChanges(
      { name: '姓名', phone: '电话' },
      stored,
      contactIn(wish),
    );
    return Promise.resolve({
      campusId: child.campusId,
      matter: `contact:${guardian.id}:${summary}`,
      summary: `${describeGuardian(guardian)}的${summary}`,
      particulars,
      whyDesk: '为了孩子的安全，改联系方式须前台核实',
    });
  },

  perform: ({ guardianId: id, ...wish }, context) =>
    guardianHandlers.edit({ id, ...contactIn(wish) }, context),
};

export const collectorsOf = async (db: Db, studentId: string): Promise<string[]> =>
  collectorsIn((await doorNotesOf(db, [studentId]))(studentId).collectors);

/** The family knows an entry only with its phone masked. */
const isEntry =
  (collector: string) =>
  (entry: string): boolean =>
    maskPhones(entry) === maskPhones(collector);

/** One person at a time, so that approving cannot undo what the desk has changed meanwhile. */
export const editCollector: Errand<Wishes['editCollector']> = {
  access: checkIn.editDoorNote.access,

  async examine({ collector, mayCollect }, { db, child }) {
    if (collectorsIn(collector).length > 1)
      throw Refusal.at('collector', '一次请只写一位，姓名、称呼和电话之间用空格分开');
    if ((await collectorsOf(db, child.id)).some(isEntry(collector)) === mayCollect)
      throw new Refusal(mayCollect ? '名单里已经有这个人了' : '名单里没有这个人');
    return {
      campusId: child.campusId,
      matter: `collector:${maskPhones(collector)}`,
      summary: `${mayCollect ? '可以接孩子' : '不再接孩子'}：${collector}`,
      whyDesk: '为了孩子的安全，改接送人须前台核实',
    };
  },

  async perform({ studentId, collector, mayCollect }, context) {
    const others = (await collectorsOf(context.db, studentId)).filter(
      (entry) => !isEntry(collector)(entry),
    );
    const collectors = [...others, ...(mayCollect ? [collector] : [])].join('、') || null;
    if (!DoorFields.safeParse({ collectors }).success)
      throw new Refusal('接送名单已经写满，请先去掉不再接的人');
    return editDoorNote({ studentId, collectors }, context);
  },
};

export const giveConsent: Errand<Wishes['giveConsent']> = {
  access: students.edit.access,

  async examine({ name }, { db, child, guardian }) {
    if ((await requireStudent(db, child.id)).consentGuardian) throw new Refusal('已经登记过同意了');
    const isParent = ['mother', 'father'].includes(guardian.relation) && guardian.name === name;
    return {
      campusId: child.campusId,
      matter: 'consent',
      summary: `${name}同意学校保存和使用孩子的信息`,
      whyDesk: !isParent && '不是档案里的父母本人，须前台核实监护人身份',
    };
  },

  perform: ({ studentId: id, name: consentGuardian }, context) =>
    studentHandlers.edit({ id, consentGuardian }, context),
};

export const withdrawConsent: Errand<Wishes['withdrawConsent']> = {
  access: students.edit.access,

  async examine(_wish, { db, child }) {
    const { consentGuardian } = await requireStudent(db, child.id);
    if (!consentGuardian) throw new Refusal('现在没有登记同意，不用撤回');
    return {
      campusId: child.campusId,
      matter: 'consent',
      summary: `撤回${consentGuardian}的同意`,
      particulars: '档案已记为待补签。请联系家长，问清是否还要抹去孩子的信息',
      effects: [
        '立即生效，前台会收到提醒',
        '未满 14 岁的孩子，不再发到校、离校的微信通知',
        '已有的档案和缴费记录不会自动删除，要删除请告诉前台',
      ],
    };
  },

  // Not by the desk's edit, which checks the whole record: no fault in that may stand in the way.
  perform: ({ studentId: id }, context) =>
    updateRecord(
      context,
      { table: 'student', label: '学员' },
      { id },
      { consentGuardian: null, consentTime: null },
    ),
};
