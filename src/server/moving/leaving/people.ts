// An export's students, guardians and leads.
import { groupedBy } from '@shared/platform';
import { customInput, customValuesIn } from '@shared/students';
import { findRows, phonesOf, type Db, type Tables } from '@server/platform';
import { doorNotesOf } from '@server/desk';
import { labelsOf, type OutRow, type School } from './rows';

type Student = Tables['student'];

/** The cells by which another sheet's row names a child. */
export const whoseCells = ({ name, no, id }: Pick<Student, 'name' | 'no' | 'id'>): OutRow => ({
  studentName: name,
  studentNo: no,
  originId: id,
});

const childCells = (one: Student | Tables['lead'], { departments }: School): OutRow => ({
  name: one.name,
  phone: one.phone,
  sex: one.sex,
  birthday: one.birthday,
  grade: one.grade,
  department: one.publicSchool,
  schoolId: labelsOf(departments, one.campusId),
  fatherName: one.fatherName,
  fatherPhone: one.fatherPhone,
  motherName: one.motherName,
  motherPhone: one.motherPhone,
  address: one.address,
  consentGuardian: one.consentGuardian,
  remark: one.remark,
  originId: one.id,
  ...Object.fromEntries(
    Object.entries(customValuesIn(one.custom)).map(([title, text]) => [customInput(title), text]),
  ),
});

/** `students` are whole families. An only child has a number too, so that no guess joins those who were parted. */
export function studentRows(students: readonly Student[], school: School): OutRow[] {
  return [...groupedBy(students, ({ familyId, id }) => familyId ?? id).values()].flatMap((family) =>
    family.map((one) => ({
      ...childCells(one, school),
      no: one.no,
      familyNo: `F${family[0]?.no}`,
      isArchived: Boolean(one.archiveTime),
    })),
  );
}

/** Those whom the children's own rows do not tell of. */
export async function doorNoteRows(db: Db, students: readonly Student[]): Promise<OutRow[]> {
  const notesOf = await doorNotesOf(
    db,
    students.map(({ id }) => id),
  );
  return students
    .filter(({ id }) => Object.values(notesOf(id)).some(Boolean))
    .map((child) => ({ ...whoseCells(child), ...notesOf(child.id) }));
}

export async function guardianRows(db: Db, students: readonly Student[]): Promise<OutRow[]> {
  const guardians = groupedBy(
    await findRows(db, 'guardian', { studentId: students.map(({ id }) => id) }),
    ({ studentId }) => studentId,
  );
  return students.flatMap((child) =>
    (guardians.get(child.id) ?? [])
      .filter(({ relation, name, phone }) =>
        relation === 'other'
          ? name || !phonesOf(child).includes(phone ?? '')
          : relation !== 'father' && relation !== 'mother',
      )
      .map(({ relation, name, phone }) => ({
        ...whoseCells(child),
        relation,
        guardianName: name,
        guardianPhone: phone,
      })),
  );
}

const LEADS_AT_ONCE = 2000;

/** Those still to be won. The others are students now, or have been erased. */
export async function* leadRows(db: Db, school: School): AsyncIterable<OutRow[]> {
  const open = db
    .selectFrom('lead')
    .selectAll()
    .where('studentId', 'is', null)
    .where('id', 'not in', db.selectFrom('erasure').select('recordId'))
    .orderBy('id')
    .limit(LEADS_AT_ONCE);
  for (let afterId: string | undefined = ''; afterId !== undefined;) {
    const leads: Tables['lead'][] = await open.where('id', '>', afterId).execute();
    afterId = leads[LEADS_AT_ONCE - 1]?.id;
    yield leads.map((one) => ({
      ...childCells(one, school),
      wechatNumber: one.wechat,
      recruitWay: one.channel,
      teacherId: school.staffNames.get(one.ownerId ?? ''),
      interestLevel: one.interestLevel,
      interestCourseName: one.interestCourse,
      nextFollowDate: one.followUpDay,
    }));
  }
}
