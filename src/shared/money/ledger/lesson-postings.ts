// Which charge pays for each lesson.
import type { Fen } from '@shared/platform';
import { usedAmountOf, type ChargeStatus, type ChargeTerms } from './balance';

export interface Prepaid extends ChargeTerms {
  id: string;
  studentId: string;
  chargeMode: number;
  status: ChargeStatus;
  pastLessonNumber: number;
}

/** `charges` are those of one class, oldest first. */
export function nextInLine(charges: readonly Prepaid[], studentId: string): Prepaid | undefined {
  return charges.find(
    (charge) =>
      charge.studentId === studentId &&
      charge.status === 'open' &&
      charge.pastLessonNumber < charge.lessonNumber,
  );
}

/** One student's lesson on which the roll calls and the ledger disagree. */
export interface Unsettled {
  studentId: string;
  /** The charge that paid for it and must have it back; null if it is yet to be paid for. */
  paidBy: string | null;
}

export interface Posting<Lesson> {
  lesson: Lesson;
  chargeId: string;
  lessons: 1 | -1;
  amount: Fen;
}

/** Reversals come first, since each makes room for a lesson that is unpaid. */
export function planPostings<Lesson extends Unsettled>(
  prepaid: readonly Prepaid[],
  unsettled: readonly Lesson[],
): { postings: Posting<Lesson>[]; unpaid: Lesson[] } {
  const charges = prepaid.map((charge) => ({ ...charge }));
  const postings: Posting<Lesson>[] = [];
  const unpaid: Lesson[] = [];

  function post(lesson: Lesson, charge: Prepaid, lessons: 1 | -1): void {
    const before = usedAmountOf(charge, charge.pastLessonNumber);
    charge.pastLessonNumber += lessons;
    const amount = usedAmountOf(charge, charge.pastLessonNumber) - before;
    postings.push({ lesson, chargeId: charge.id, lessons, amount });
  }

  for (const lesson of unsettled) {
    const payer = charges.find(({ id }) => id === lesson.paidBy);
    if (payer) post(lesson, payer, -1);
  }
  for (const lesson of unsettled.filter(({ paidBy }) => paidBy === null)) {
    const payer = nextInLine(charges, lesson.studentId);
    if (payer) post(lesson, payer, 1);
    else unpaid.push(lesson);
  }
  return { postings, unpaid };
}
