import type { Page } from '@shared/platform';
import type { Candidate, candidates, Step } from '@shared/exams';
import {
  anyOf,
  like,
  nameMatches,
  paginate,
  requireRow,
  type Context,
  type Db,
  type Keyword,
  type Parsed,
  type Query,
  type Tables,
} from '@server/platform';
import { anyStudent } from '@server/students';
import { awardColumn, standingOf, type Standing } from '../sittings/standing';

export const CANDIDATE = { table: 'candidate', label: '考生' } as const;

export type CandidateRow = Candidate & Tables['candidate'] & { pinyin: string };
type CandidateView = Query<'candidate' | 'student' | 'department', CandidateRow>;

export function candidateView(db: Db, lines: readonly Step[]): CandidateView {
  return db
    .selectFrom('candidate')
    .innerJoin(anyStudent, 'student.id', 'candidate.studentId')
    .innerJoin('department', 'department.id', 'candidate.campusId')
    .selectAll('candidate')
    .select(['examId as examinationId', 'candidateNumber as examinationNumber'])
    .select(['student.name as studentName', 'student.no as studentNo', 'student.pinyin', 'grade'])
    .select(['department.id as schoolId', 'department.name as schoolName', 'total as totalScore'])
    .select((eb) => [
      eb.ref('department.code').$notNull().as('schoolCode'),
      eb
        .selectFrom('class')
        .select('class.name')
        .whereRef('class.id', '=', 'candidate.classId')
        .as('className'),
      awardColumn(lines).as('award'),
    ]);
}

export function candidatesIn(db: Db, { exam, lines }: Standing, keyword?: Keyword): CandidateView {
  const all = candidateView(db, lines).where('examId', '=', exam.id);
  if (!keyword) return all;
  const classes = db
    .selectFrom('class')
    .select('id')
    .where(like('class.name', 'contains', keyword));
  const byPerson = anyOf([
    nameMatches('student.name', keyword),
    ...['candidateNumber', 'student.no'].map((column) => like(column, 'endsWith', keyword)),
  ]);
  return all.where((eb) => eb('classId', 'in', classes).or(byPerson));
}

export const candidateSortKeys = { studentName: 'pinyin' } as const;

export async function listCandidates(
  input: Parsed<typeof candidates.list>,
  context: Context,
): Promise<Page<CandidateRow>> {
  const view = candidatesIn(
    context.db,
    await standingOf(context, input.examinationId),
    input.keyword,
  );
  return paginate(context.db, view, input, candidateSortKeys);
}

/** Its `award` is right only if it is given the exam's lines. */
export function requireCandidate(
  { db }: Context,
  id: string,
  lines: readonly Step[] = [],
): Promise<CandidateRow> {
  return requireRow(db, candidateView(db, lines), id, CANDIDATE.label);
}
