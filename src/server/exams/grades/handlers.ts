import { isBlank } from '@shared/platform';
import { ABSENT, awardOf, GradeFields, grades, type Grade } from '@shared/exams';
import {
  exportHandlers,
  importHandlers,
  mapPage,
  paginate,
  Refusal,
  type Context,
  type Handlers,
  type Parsed,
  type Produced,
} from '@server/platform';
import { requireStudent } from '@server/students';
import {
  CANDIDATE,
  candidateView,
  listCandidates,
  requireCandidate,
  type CandidateRow,
} from '../candidates/view';
import { freshStandingOf, standingOf } from '../sittings/standing';
import { requireExam, requireUnpublished } from '../sittings/stored';
import { correctGrade } from './corrections';
import { gradeImporter } from './importer';
import { gradeOf, recordGrade, requireUngraded } from './record';

async function saveGrade(
  context: Context,
  { examId, id }: CandidateRow,
  grade: Grade | null,
  version?: number | null,
): Promise<CandidateRow> {
  const exam = await requireExam(context, examId);
  requireUnpublished(exam);
  await recordGrade(context, exam, { id, version }, grade);
  return requireCandidate(context, id, (await freshStandingOf(context, examId)).lines);
}

/** A row with both cells emptied has no grade. */
function readTyped(row: Parsed<typeof grades.saveMany>['grades'][number]): Grade | null {
  if (isBlank(row.score) && isBlank(row.extraScore)) return null;
  const parsed = GradeFields.safeParse(row);
  if (parsed.success) return parsed.data;
  throw new Refusal(parsed.error.issues[0]?.message ?? '成绩不正确');
}

const withMark = (row: CandidateRow): Produced<typeof grades.get> => ({
  ...row,
  mark: gradeOf(row)?.score ?? null,
});

async function list(
  input: Parsed<typeof grades.list>,
  context: Context,
): Promise<Produced<typeof grades.list>> {
  return mapPage(await listCandidates(input, context), withMark);
}

export const gradeHandlers: Handlers<typeof grades> = {
  list,
  ...exportHandlers(grades, grades.list, list),
  ...importHandlers(grades, gradeImporter),

  async get({ id }, context) {
    const { lines } = await standingOf(context, (await requireCandidate(context, id)).examId);
    return withMark(await requireCandidate(context, id, lines));
  },

  async add({ examinationId, studentId, examinationNumber, ...grade }, context) {
    let matching = candidateView(context.db, []).where('examId', '=', examinationId);
    if (studentId) matching = matching.where('studentId', '=', studentId);
    if (examinationNumber) matching = matching.where('candidateNumber', '=', examinationNumber);
    const candidate = await matching.executeTakeFirst();
    if (!candidate) throw Refusal.at('studentId', '这场考试没有这名考生，请先报名');
    requireUngraded(candidate);
    return saveGrade(context, candidate, grade);
  },

  async edit({ id, version, deleted, ...changes }, context) {
    const candidate = await requireCandidate(context, id);
    if (deleted) return saveGrade(context, candidate, null, version);
    const kept = changes.score === ABSENT ? null : gradeOf(candidate);
    const { score, extraScore } = { ...kept, ...changes };
    if (score === undefined) throw Refusal.at('score', '请输入成绩!');
    return saveGrade(context, candidate, { score, extraScore }, version);
  },

  async saveMany({ examinationId, grades: rows }, context) {
    const exam = await requireExam(context, examinationId);
    requireUnpublished(exam);
    const ids = rows.map(({ id }) => id);
    const found = await candidateView(context.db, [])
      .where('examId', '=', exam.id)
      .where('candidate.id', 'in', ids)
      .execute();
    const known = new Set(found.map(({ id }) => id));

    async function save(row: (typeof rows)[number]): Promise<undefined> {
      if (!known.has(row.id)) throw Refusal.missing(CANDIDATE.label);
      await recordGrade(context, exam, row, readTyped(row));
    }
    const refused = [];
    for (const row of rows) {
      const refusal = await save(row).catch(Refusal.caught);
      if (refusal) refused.push({ id: row.id, message: refusal.message, ...refusal.details });
    }
    return { savedCount: rows.length - refused.length, refused };
  },

  correct: correctGrade,
  previewCorrection: {
    job: (input, { rehearse }) => rehearse((context) => correctGrade(input, context)),
  },

  async ofStudent(input, context) {
    const { db } = context;
    await requireStudent(db, input.studentId);
    const view = candidateView(db, [])
      .innerJoin('exam', 'exam.id', 'candidate.examId')
      .innerJoin('course', 'course.id', 'exam.courseId')
      .select(['exam.name as examinationName', 'sitting as acceptanceSerialNumber', 'publishTime'])
      .select(['exam.day as examinationDate', 'course.title as courseName'])
      .where('studentId', '=', input.studentId);
    const page = await paginate(db, view, input);
    for (const row of page.records) {
      // The desk reads this tab out to parents, so it shows no award that may yet change.
      const standing = row.publishTime && (await standingOf(context, row.examId));
      row.award = standing && row.total !== null ? awardOf(standing.lines, row.total) : null;
    }
    return page;
  },
};
