// Whose each row of a batch is, from one read of the students who have its names.
import { groupedBy } from '@shared/platform';
import {
  asSeenBy,
  FAMILY_PHONES,
  phonesOf,
  Refusal,
  rowsWith,
  type Context,
} from '@server/platform';
import { meaningsOfNumber, withOtherPhones } from '@server/students';

export interface NamedStudent {
  studentName: string;
  studentNo?: string;
  phone?: string;
}

export type FindStudent = (row: NamedStudent) => { id: string; campusId: string } | Refusal;

export async function studentFinder(
  { db, caller }: Context,
  rows: readonly NamedStudent[],
): Promise<FindStudent> {
  const named = await rowsWith(db, 'student', {
    name: [...new Set(rows.map(({ studentName }) => studentName))],
  })
    .select(['id', 'campusId', 'name', 'no', ...FAMILY_PHONES])
    .where('anonymiseTime', 'is', null)
    .execute();
  const byName = groupedBy(await withOtherPhones(db, named), ({ name }) => name);

  return ({ studentName, studentNo, phone }) => {
    const [student, namesake] = (byName.get(studentName) ?? []).filter((one) => {
      if (studentNo) return meaningsOfNumber(studentNo).includes(one.no);
      // As the caller sees them, or an import would be a way to guess at hidden digits.
      return (
        !phone || phonesOf(one).some((own) => asSeenBy(caller, own) === asSeenBy(caller, phone))
      );
    });
    if (!student) return Refusal.at('studentName', '找不到这位学员，请核对学号和电话，或先建档');
    return namesake ? Refusal.at('studentName', '有重名的学员，请填上学号') : student;
  };
}
