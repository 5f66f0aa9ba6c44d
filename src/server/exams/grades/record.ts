import { ABSENT, faultOfGrade, GradeState, type Grade } from '@shared/exams';
import { Refusal, updateRecord, type Context, type Tables } from '@server/platform';
import { CANDIDATE } from '../candidates/view';
import type { StoredExam } from '../sittings/stored';

type GradeColumns = Pick<Tables['candidate'], 'gradeState' | 'score' | 'extraScore' | 'total'>;

const NO_SCORE = { score: null, extraScore: null, total: null };

function columnsOf(grade: Grade | null): GradeColumns {
  if (!grade) return { ...NO_SCORE, gradeState: GradeState.missing };
  const { score, extraScore } = grade;
  if (score === ABSENT) return { ...NO_SCORE, gradeState: GradeState.absent };
  const total = score + (extraScore ?? 0);
  return { gradeState: GradeState.scored, score, extraScore: extraScore || null, total };
}

export function gradeOf({ gradeState, score, extraScore }: GradeColumns): Grade | null {
  return gradeState === GradeState.missing ? null : { score: score ?? ABSENT, extraScore };
}

export function isSameGrade(stored: GradeColumns, grade: Grade): boolean {
  const { gradeState, score, extraScore } = columnsOf(grade);
  return (
    gradeState === stored.gradeState && score === stored.score && extraScore === stored.extraScore
  );
}

/** Null takes the grade away. Whether the exam still takes grades is for the caller to check. */
export async function recordGrade(
  context: Context,
  exam: StoredExam,
  target: { id: string; version?: number | null; reason?: string },
  grade: Grade | null,
): Promise<void> {
  const fault = grade && faultOfGrade(grade, exam);
  if (fault) throw Refusal.at(fault.field, fault.message);
  const columns = { ...columnsOf(grade), correctionReason: target.reason };
  await updateRecord(context, { ...CANDIDATE, label: '成绩' }, target, columns);
}

/** A first grade never replaces one that is there. */
export function requireUngraded(stored: GradeColumns & { studentName: string }): void {
  if (stored.gradeState === GradeState.missing) return;
  const known = stored.score === null ? `已记为${ABSENT}` : `已有成绩 ${stored.score / 100}`;
  throw Refusal.at('score', `${stored.studentName}${known}，如要更改，请在成绩表里修改`);
}
