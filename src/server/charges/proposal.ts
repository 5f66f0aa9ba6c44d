import type { charges, Proposal } from '@shared/contract/charges';
import { sum } from '@shared/rules/money';
import { requireClass } from '../classes/view';
import { ignoringRules } from '../data-rules/enforce';
import type { Context, Parsed } from '../http/handler';
import { requireStudent } from '../students/view';
import { uncalledLessons } from './close';
import { chargesOfStudent, countUnpaidLessons } from './view';

/** How many lessons the family has yet to buy to see the class out. */
export async function proposeLessons(
  place: Parsed<typeof charges.proposal>,
  context: Context,
): Promise<Proposal> {
  const { studentId, classId } = place;
  await requireStudent(context.db, studentId);
  const { lessonCount, heldLessonCount } = await requireClass(context, classId);
  const db = ignoringRules(context.db);
  const bought = (await chargesOfStudent(db, studentId)).filter((one) => one.classId === classId);
  // A past day's lesson counts as held, yet takes its price only once its roll is called.
  const awaitingRoll = (await uncalledLessons(context, place)).filter(
    ({ startDate }) => startDate < context.today,
  );

  const unpaidLessonNumber = await countUnpaidLessons(db, studentId, classId);
  const comingLessonNumber = Math.max(0, lessonCount - heldLessonCount) + awaitingRoll.length;
  const residueLessonNumber = sum(bought.map((charge) => charge.residueLessonNumber));
  const needed = Math.max(0, unpaidLessonNumber + comingLessonNumber - residueLessonNumber);
  const latest = bought.at(-1);
  const voidedLessonNumber = latest?.status === 'voided' ? latest.lessonNumber : null;
  return {
    lessonNumber: Math.min(needed, voidedLessonNumber ?? needed),
    unpaidLessonNumber,
    comingLessonNumber,
    residueLessonNumber,
    voidedLessonNumber,
  };
}
