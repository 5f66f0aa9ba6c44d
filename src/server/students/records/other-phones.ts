// Phones that a merge passed over. Staff see them in the remark, and they count for as long as they are there.
import { TAIL_DIGITS } from '@shared/platform';
import {
  deleteRows,
  everyCampus,
  findRows,
  foresee,
  newId,
  phonesOf,
  type Context,
  type Db,
  type Family,
} from '@server/platform';

/** With those, and with the phones of all the family's guardians. */
export async function withOtherPhones<Student extends { id: string }>(
  db: Db,
  students: readonly Student[],
): Promise<(Student & { otherPhones: string[] })[]> {
  const ids = ['', ...students.map(({ id }) => id)];
  const whole = everyCampus(db);
  const ofGuardians = whole
    .selectFrom('student as ward')
    .innerJoin('student as entered', 'entered.familyId', 'ward.familyId')
    .innerJoin('guardian', 'guardian.studentId', 'entered.id')
    .select(['ward.id as studentId', 'guardian.phone'])
    .where('ward.id', 'in', ids)
    .where('guardian.phone', 'is not', null)
    .$narrowType<{ phone: string }>();
  const rows = await whole
    .selectFrom('otherPhone')
    .select(['studentId', 'phone'])
    .where('studentId', 'in', ids)
    .unionAll(ofGuardians)
    .execute();
  const phones = new Map(students.map(({ id }): [string, string[]] => [id, []]));
  for (const { studentId, phone } of rows) phones.get(studentId)?.push(phone);
  return students.map((student) => ({ ...student, otherPhones: phones.get(student.id) ?? [] }));
}

export async function addOtherPhones(
  db: Db,
  studentId: string,
  phones: readonly string[],
): Promise<void> {
  for (const phone of new Set(phones))
    await db.insertInto('otherPhone').values({ id: newId(), studentId, phone }).execute();
}

/** Drops those that an edit takes out of the remark. */
export async function dropUnmentioned(
  context: Context,
  studentId: string,
  edited: Family & { remark?: string | null },
): Promise<void> {
  const { db } = context;
  const held = await findRows(db, 'otherPhone', { studentId });
  const dropped = held.filter(({ phone }) => !edited.remark?.includes(phone));
  for (const { id } of dropped) await deleteRows(db, 'otherPhone', { id });
  await foresee(context, () => ({
    title: '从备注里删去的电话，以后查不到这位学员',
    advice: '它们是合并档案时留下的。还在用的话，请留在备注里，或填到电话栏。',
    affected: dropped
      .filter(({ phone }) => !phonesOf(edited).includes(phone))
      .map(({ phone }) => ({ text: `尾号 ${phone.slice(-TAIL_DIGITS)}` })),
  }));
}
