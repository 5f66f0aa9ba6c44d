import type { Scheme } from '@shared/exams';
import { findRow, Refusal, type Context, type PublicContext, type Tables } from '@server/platform';

export const EXAM = { table: 'exam', label: '考试' } as const;

export type StoredExam = Tables['exam'] & { scheme: Scheme };

export async function requireExam({ db }: PublicContext, id: string): Promise<StoredExam> {
  const exam = await findRow(db, 'exam', { id });
  if (!exam) throw new Refusal('考试不存在，可能已被删除');
  return { ...exam, scheme: JSON.parse(exam.schemeJson) as Scheme };
}

/** Null until the exam is published. */
export const certificateNumberOf = (exam: StoredExam, candidateNumber: string): string | null =>
  exam.publishTime && `${exam.certificateStem}-${candidateNumber}`;

export function requireUnpublished({ publishTime }: StoredExam): void {
  if (publishTime) throw new Refusal('成绩已发布，不能再改动。个别成绩有误，请由总部更正');
}

/** Head office can still make up for a campus that was late. */
export function requireSignUpOpen({ caller, today }: Context, exam: StoredExam): void {
  if (exam.publishTime) throw new Refusal('成绩已发布，不能再改动报名');
  if (today > exam.deadline && !caller.isHeadOffice)
    throw new Refusal(`报名已于 ${exam.deadline} 截止，请联系总部`);
}
