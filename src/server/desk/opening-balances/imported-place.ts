// How a row of a money sheet names its student and its class.
import { personName, reference, z } from '@shared/platform';
import {
  campusChoices,
  hasPhone,
  Refusal,
  rowsWith,
  type Context,
  type Importer,
  type Values,
} from '@server/platform';
import { meaningsOfNumber } from '@server/students';

export const ImportedPlace = z.looseObject({
  studentName: personName('学员姓名'),
  classId: reference('班级'),
  studentNo: z.string().optional(),
  phone: z.string().optional(),
});
type ImportedPlace = z.output<typeof ImportedPlace>;

export async function studentIdsOf(
  { db, caller }: Context,
  { studentName = '', studentNo, phone }: Values,
): Promise<string[]> {
  let found = rowsWith(db, 'student', { name: String(studentName) }).select('id');
  if (studentNo) found = found.where('no', 'in', meaningsOfNumber(String(studentNo)));
  else if (phone) found = found.where(hasPhone('student', [String(phone)], caller));
  return (await found.execute()).map(({ id }) => id);
}

export async function requireStudentOf(
  context: Context,
  { studentName, studentNo, phone }: ImportedPlace,
): Promise<string> {
  const [studentId, namesake] = await studentIdsOf(context, { studentName, studentNo, phone });
  if (!studentId) throw Refusal.at('studentName', '找不到这位学员，请核对学号和电话，或先建档');
  if (namesake) throw Refusal.at('studentName', '有重名的学员，请填上学号');
  return studentId;
}

export const byPlace: Pick<Importer<ImportedPlace>, 'batchSize' | 'identityOf' | 'choices'> = {
  batchSize: 10,
  identityOf: ({ classId, studentName, studentNo, phone }) =>
    `${classId} ${studentNo ?? phone} ${studentName}`,
  choices: async (context) => ({
    schoolId: await campusChoices(context),
    classId: await context.db
      .selectFrom('class')
      .select(['id as value', 'name as text', 'campusId'])
      .where('isOneToOne', '=', 0)
      .where('endDate', '>=', context.today)
      .orderBy('id')
      .execute(),
  }),
};
