import { labelOf } from '@shared/platform';
import { GradeState, NO_AWARD, winningAwards } from '@shared/exams';
import { findRow, rowsWith, type PublicContext, type Tables } from '@server/platform';
import { candidateView, type CandidateRow } from '../candidates/view';
import { standingOf } from '../sittings/standing';
import { certificateNumberOf, type StoredExam } from '../sittings/stored';

interface Outcome {
  publishTime: string;
  isAbsent: boolean;
  total: number | null;
  extraScore: number | null;
  fullMark: number;
  awardName: string | null;
  certificateNumber: string | null;
}

type Entry = CandidateRow &
  Pick<StoredExam, 'name' | 'day'> &
  Pick<Tables['examCampus'], 'examTime' | 'ticketNotice'> & { result: Outcome | null };

function outcomeOf(exam: StoredExam, candidate: CandidateRow): Outcome | null {
  const { publishTime, fullMark } = exam;
  const { award, total, extraScore, gradeState, candidateNumber } = candidate;
  if (!publishTime) return null;
  const hasWon = award !== null && award !== NO_AWARD;
  return {
    publishTime,
    isAbsent: gradeState === GradeState.absent,
    total,
    extraScore,
    fullMark,
    awardName: hasWon ? labelOf(winningAwards, award) : null,
    certificateNumber: hasWon ? certificateNumberOf(exam, candidateNumber) : null,
  };
}

/** The ticket for each exam that a child has entered, latest first, with its result once published. */
export async function examsOfChild(context: PublicContext, studentId: string): Promise<Entry[]> {
  const { db } = context;
  const entered = await rowsWith(db, 'candidate', { studentId }).selectAll().execute();
  const entries = [];
  for (const { id, examId, campusId } of entered) {
    const { exam, lines } = await standingOf(context, examId);
    const candidate = await candidateView(db, lines)
      .where('candidate.id', '=', id)
      .executeTakeFirstOrThrow();
    const { examTime = null, ticketNotice = null } =
      (await findRow(db, 'examCampus', { examId, campusId })) ?? {};
    const { name, day } = exam;
    entries.push({
      ...candidate,
      name,
      day,
      examTime,
      ticketNotice,
      result: outcomeOf(exam, candidate),
    });
  }
  return entries.toSorted((one, other) => other.day.localeCompare(one.day));
}
