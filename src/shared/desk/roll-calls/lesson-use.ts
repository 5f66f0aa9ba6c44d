// Which lessons a family pays for, and from which charge.
import type { Fen } from '@shared/platform';
import { usedAmountOf, type ChargeStatus, type ChargeTerms } from '@shared/money';

export const markLabels = {
  present: '到课',
  late: '迟到',
  absent: '缺勤',
  leave: '请假',
  makeUp: '补课',
} as const;
export type Mark = keyof typeof markLabels;

/** A guest is in the room to make up a lesson of another class. */
export function marksFor(isGuest: boolean): Mark[] {
  return isGuest ? ['makeUp', 'absent'] : ['present', 'late', 'leave', 'absent'];
}

export const isMissed = (mark: Mark): boolean => mark === 'leave' || mark === 'absent';

export function tallyOf(roll: readonly { mark: Mark }[]): string {
  const counts = Object.entries(markLabels).flatMap(([mark, label]) => {
    const count = roll.filter((entry) => entry.mark === mark).length;
    return count > 0 ? `${label} ${count}` : [];
  });
  return counts.join('，');
}

const PER_COURSE = 1;

interface Terms {
  isGuest: boolean;
  chargeMode: number;
  absenceUsesLesson: boolean;
}

/** A make-up counts for the lesson that was missed, so the two together never use more than one. */
export function usesLesson(mark: Mark, { isGuest, chargeMode, absenceUsesLesson }: Terms): boolean {
  if (chargeMode === PER_COURSE) return !isGuest;
  if (mark === 'absent') return absenceUsesLesson && !isGuest;
  return mark !== 'leave';
}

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
