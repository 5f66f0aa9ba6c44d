import { sql } from 'kysely';
import { scaleOf } from '@shared/money';
import type { familyRecords } from '@shared/family';
import {
  findRows,
  requireChild,
  rowsWith,
  type FamilyContext,
  type Parsed,
  type Produced,
} from '@server/platform';
import { classLessonView, IN_TIME_ORDER, withClock } from '@server/teaching';
import { standingUses } from '@server/money';

/** Each lesson at which the child was marked, with what it used as things stand, corrections made. */
export async function listHistory(
  input: Parsed<typeof familyRecords.history>,
  context: FamilyContext,
): Promise<Produced<typeof familyRecords.history>> {
  const { db } = context;
  const ofChild = { studentId: requireChild(context, input.studentId).id };
  const marks = await findRows(db, 'attendance', ofChild);
  const passages = await findRows(db, 'arrival', ofChild);
  const unpaid = await findRows(db, 'unpaidLesson', ofChild);
  const uses = await standingUses(db, sql`"studentId" = ${ofChild.studentId}`);
  const payerIds = [...new Set(uses.map(({ chargeId }) => chargeId))];
  const payers = await findRows(db, 'charge', { id: payerIds }, ['id', 'kind', 'name']);
  const lessons = await classLessonView(db)
    .where('classLesson.id', 'in', rowsWith(db, 'attendance', ofChild).select('classLessonId'))
    .orderBy(IN_TIME_ORDER)
    .execute();

  return lessons.toReversed().map((lesson) => {
    const isHere = (row: { classLessonId: string | null }): boolean =>
      row.classLessonId === lesson.id;
    const { arriveTime = null, departTime = null, collector = null } = passages.find(isHere) ?? {};
    return {
      ...withClock(lesson),
      mark: marks.find(isHere)?.mark ?? null,
      uses: uses.filter(isHere).flatMap(({ chargeId, size }) => {
        const payer = payers.find(({ id }) => id === chargeId);
        return payer ? { ...payer, lessonNumber: size / scaleOf(payer.kind) } : [];
      }),
      isUnpaid: unpaid.some(isHere),
      arriveTime,
      departTime,
      collector,
    };
  });
}
