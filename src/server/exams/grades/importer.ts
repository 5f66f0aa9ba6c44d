import { EditTarget, optional, personName, text, type z } from '@shared/platform';
import { ABSENT, GradeFields, GradeState, type OfExam } from '@shared/exams';
import { formerValuesOf, Refusal, type Context, type Importer } from '@server/platform';
import { candidateView, type CandidateRow } from '../candidates/view';
import { requireExam, requireUnpublished, type StoredExam } from '../sittings/stored';
import { isSameGrade, recordGrade, requireUngraded } from './record';

const ImportedGrade = GradeFields.extend({
  examinationNumber: text('考号', 30),
  studentName: optional(personName('姓名')),
  version: EditTarget.shape.version,
});
type ImportedGrade = z.output<typeof ImportedGrade>;

async function candidatesNumbered(
  { db }: Context,
  examId: string,
  rows: readonly { examinationNumber?: string | number }[],
): Promise<Map<string, CandidateRow>> {
  const numbers = rows.map(({ examinationNumber }) => String(examinationNumber));
  const found = await candidateView(db, [])
    .where('examId', '=', examId)
    .where('candidateNumber', 'in', ['', ...numbers])
    .execute();
  return new Map(found.map((candidate) => [candidate.candidateNumber, candidate]));
}

/** Only a sheet exported since a grade was cleared can bring that grade back. */
async function refuseIfCleared(
  { db }: Context,
  row: ImportedGrade,
  { id, version, studentName }: CandidateRow,
): Promise<void> {
  if (version === (row.version ?? 1)) return;
  const hadIt = (await formerValuesOf(db, 'candidate', id)).some(({ gradeState, score }) =>
    row.score === ABSENT ? gradeState === GradeState.absent : score === row.score,
  );
  if (hadIt)
    throw Refusal.at(
      'score',
      `${studentName}的这个成绩录入后又被清除了，这张表不是最新的。如要恢复，请重新导出，或在成绩表里录入`,
    );
}

async function saveRow(
  context: Context,
  exam: StoredExam,
  row: ImportedGrade,
  candidate: CandidateRow | undefined,
): Promise<undefined> {
  const { examinationNumber, studentName } = row;
  if (!candidate)
    throw Refusal.at(
      'examinationNumber',
      `没有考号为 ${examinationNumber} 的考生，或不属于您的校区`,
    );
  if (studentName && studentName !== candidate.studentName)
    throw Refusal.at('studentName', `考号 ${examinationNumber} 是${candidate.studentName}，请核对`);
  requireUngraded(candidate);
  await refuseIfCleared(context, row, candidate);
  await recordGrade(context, exam, candidate, row);
}

export const gradeImporter = ({ examinationId }: OfExam): Importer<ImportedGrade> => ({
  permission: 'exam:grade',
  schema: ImportedGrade,
  batchSize: 100,
  identityOf: ({ examinationNumber }) => String(examinationNumber),

  async choices(context) {
    requireUnpublished(await requireExam(context, examinationId));
    return {};
  },

  async findStored(rows, context) {
    const candidates = await candidatesNumbered(context, examinationId, rows);
    return rows.map((values) => {
      const row = ImportedGrade.safeParse(values).data;
      const candidate = row && candidates.get(row.examinationNumber);
      return candidate !== undefined && row !== undefined && isSameGrade(candidate, row);
    });
  },

  async save(rows, context) {
    const exam = await requireExam(context, examinationId);
    requireUnpublished(exam);
    const candidates = await candidatesNumbered(context, examinationId, rows);
    const refusals = [];
    for (const row of rows) {
      const candidate = candidates.get(row.examinationNumber);
      refusals.push(await saveRow(context, exam, row, candidate).catch(Refusal.caught));
    }
    return refusals;
  },
});
