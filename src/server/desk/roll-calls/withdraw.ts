import { deleteRows, Refusal, updateRows, type Context, type Db } from '@server/platform';
import { settleLessons } from '@server/money';
import { markArrivedAgain } from './arrivals/marking';
import { requireCalledLesson, seatsOf, visibleStudents } from './roll';

/** The absences that the roll itself made go with it, which a make-up that rests on one forbids. */
async function dropAbsences(db: Db, lessonId: string): Promise<void> {
  const dropped = await db
    .deleteFrom('absence')
    .where('classLessonId', '=', lessonId)
    .where('isRequested', '=', 0)
    .returning('makeUpLessonId')
    .execute();
  if (dropped.some(({ makeUpLessonId }) => makeUpLessonId))
    throw new Refusal('有学员已为这节课安排了补课，请先取消补课，或改用更正');
}

/** Leaves the lesson as if its roll had never been called, but for the ledger's reversals. */
export async function withdrawRoll({ id }: { id: string }, context: Context): Promise<void> {
  const lesson = await requireCalledLesson(context.db, id);
  if (!lesson.rollCallId) throw new Refusal('这节课还没有点名');
  const seats = await seatsOf(context.db, lesson);
  if ((await visibleStudents(context, seats)).length < seats.length)
    throw new Refusal('名单里有学员不在您的数据范围内，不能撤销点名');

  const db = context.unruled;
  await dropAbsences(db, id);
  // The ledger follows the marks, so they stay, using nothing, until it has been settled.
  await updateRows(db, 'attendance', { classLessonId: id }, { usesLesson: 0 });
  for (const classId of new Set(seats.map((seat) => seat.classId)))
    await settleLessons(context, classId);
  await deleteRows(db, 'attendance', { classLessonId: id });
  await deleteRows(db, 'rollCall', { id: lesson.rollCallId });
  await updateRows(db, 'classLesson', { id }, { rollCallTime: null });
  await markArrivedAgain(context, id);

  const { classId, campusId, number } = lesson;
  const after = { rollCall: `第${number}课 已撤销` };
  context.changes.push({ table: 'class', id: classId, campusId, before: null, after });
}
