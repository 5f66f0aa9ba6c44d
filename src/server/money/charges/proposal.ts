import { sql } from 'kysely';
import { sum } from '@shared/platform';
import type { charges, Proposal } from '@shared/money';
import type { Context, Parsed } from '@server/platform';
import { requireStudent } from '@server/students';
import { requireClass } from '@server/teaching';
import { uncalledLessons } from './close';
import { chargesOfStudent, countUnpaidLessons } from './view';

/** How many lessons the family has yet to buy to see the class out. */
export async function proposeLessons(
  { studentId, classId }: Parsed<typeof charges.proposal>,
  context: Context,
): Promise<Proposal> {
  await requireStudent(context.db, studentId);
  const { lessonCount, heldLessonCount } = await requireClass(context, classId);
  const db = context.unruled;
  const bought = (await chargesOfStudent(db, studentId)).filter((one) => one.classId === classId);
  // A past day's lesson counts as held, yet takes its price only once its roll is called.
  const awaitingRoll = (
    await uncalledLessons(context, studentId, sql`class.id = ${classId}`)
  ).filter(({ startDate }) => startDate < context.today);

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
