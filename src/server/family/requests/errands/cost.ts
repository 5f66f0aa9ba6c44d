// What a lesson will cost, by the roll call's own reckoning.
import type { Mark } from '@shared/teaching';
import type { LessonPayment } from '@shared/desk';
import { payersShown, requireCalledLesson, seatsOf } from '@server/desk';
import type { Asking } from './errand';

export function describeCost({ draws, whyUnpaid }: LessonPayment): string {
  const parts = draws.map(({ kind, name, lessonNumber }) => {
    if (kind === 'timeCard') return `用“${name}”`;
    return kind === 'pack' ? `扣“${name}” ${lessonNumber} 课时` : '扣 1 节课';
  });
  return parts.join('，') || `记 1 节未缴费的课，以后补缴（${whyUnpaid}）`;
}

interface Terms {
  cost: string;
  isPaid: boolean;
  isChargedAs: (mark: Mark) => boolean;
}

/** For a lesson on whose roll the child is. A make-up is paid for on its own `day`. */
export async function termsAt(
  { db, child }: Asking,
  lessonId: string,
  day?: string,
): Promise<Terms> {
  const lesson = await requireCalledLesson(db, lessonId);
  const seats = (await seatsOf(db, lesson)).filter(({ studentId }) => studentId === child.id);
  const [shown] = seats.map(await payersShown(db, { ...lesson, day: day ?? lesson.day }, seats));
  return {
    cost: shown ? describeCost(shown) : '照常扣课',
    isPaid: shown?.isPaid ?? false,
    isChargedAs: (mark) => shown?.usingMarks.includes(mark) ?? false,
  };
}
