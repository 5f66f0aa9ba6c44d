import { optional, personName, reference, text, z } from '@shared/platform';
import type { OfExam } from '@shared/exams';
import { campusChoices, Refusal, type Context, type Importer } from '@server/platform';
import { meaningsOfNumber, studentView } from '@server/students';
import { requireExam, requireSignUpOpen } from '../sittings/stored';
import { entrantOf, signedUpAmong, signUp, type Entrant } from './sign-up';

const Named = z.object({
  studentName: personName('姓名'),
  studentNo: optional(text('学号', 30)),
  schoolId: optional(reference('校区')),
});
type Named = z.output<typeof Named>;

async function entrantNamed(context: Context, named: Named): Promise<Entrant> {
  const { studentName, studentNo, schoolId } = named;
  const students = studentView(context.db, { schoolId });
  const found = await (
    studentNo
      ? students.where('no', 'in', meaningsOfNumber(studentNo))
      : students.where('student.name', '=', studentName)
  ).execute();
  if (!found[0]) {
    throw studentNo
      ? Refusal.at('studentNo', `没有学号为 ${studentNo} 的学员`)
      : Refusal.at('studentName', `没有叫${studentName}的学员，请先建档，或恢复已归档的档案`);
  }
  const [student, namesake] = found.filter(({ name }) => name === studentName);
  if (!student) throw Refusal.at('studentName', `学号 ${studentNo} 是${found[0].name}，请核对`);
  if (namesake) throw Refusal.at('studentNo', `有不止一位${studentName}，请填上学号`);
  return entrantOf(context, student, schoolId);
}

async function entrantsNamed(context: Context, rows: Named[]): Promise<(Entrant | Refusal)[]> {
  const found = [];
  for (const row of rows) found.push(await entrantNamed(context, row).catch(Refusal.caught));
  return found;
}

const accepted = (found: (Entrant | Refusal)[]): Entrant[] =>
  found.flatMap((entrant) => (entrant instanceof Refusal ? [] : entrant));

export const candidateImporter = ({ examinationId }: OfExam): Importer<Named> => ({
  permission: 'exam:signUp',
  schema: Named,
  batchSize: 50,
  identityOf: ({ studentName, studentNo, schoolId }) => `${studentNo ?? schoolId} ${studentName}`,

  async choices(context) {
    requireSignUpOpen(context, await requireExam(context, examinationId));
    return { schoolId: await campusChoices(context) };
  },

  async findStored(rows, context) {
    const named = rows.map((row) => Named.safeParse(row).data ?? { studentName: '' });
    const found = await entrantsNamed(context, named);
    const studentIds = accepted(found).map(({ studentId }) => studentId);
    const known = await signedUpAmong(context, examinationId, studentIds);
    return found.map((entrant) => !(entrant instanceof Refusal) && known.has(entrant.studentId));
  },

  async save(rows, context) {
    const found = await entrantsNamed(context, rows);
    await signUp(context, await requireExam(context, examinationId), accepted(found));
    return found.map((entrant) => (entrant instanceof Refusal ? entrant : undefined));
  },
});
