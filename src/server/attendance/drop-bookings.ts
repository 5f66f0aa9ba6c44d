import { classLessonView } from '../class-lessons/view';
import { ignoringRules } from '../data-rules/enforce';
import { ABSENCE, absencesOf } from '../leave/view';
import { deleteRecords, updateRecord, type Writer } from '../records/writes';
import { cutOffOf } from './coverage';

/** For a student who leaves a class: drops the leave and the make-ups that are still to come. */
export async function dropBookings(
  writer: Writer,
  { classId, studentId }: { classId: string; studentId: string },
): Promise<void> {
  const db = ignoringRules(writer.db);
  const absences = await absencesOf(db, studentId).where('class.id', '=', classId).execute();
  const ids = absences.flatMap(({ lessonId, makeUpLessonId }) => [lessonId, makeUpLessonId ?? '']);
  const lessons = await classLessonView(db)
    .where('classLesson.id', 'in', ['', ...ids])
    .execute();
  const isToCome = (id: string): boolean =>
    lessons.some((one) => one.id === id && !one.rollCallTime && cutOffOf(one) >= writer.now);

  for (const { id, lessonId, makeUpLessonId } of absences) {
    // A make-up that has taken place must be paid for, however late its roll is called.
    if (makeUpLessonId && !isToCome(makeUpLessonId)) continue;
    if (isToCome(lessonId)) await deleteRecords(writer, ABSENCE, [id]);
    else await updateRecord(writer, ABSENCE, { id }, { makeUpLessonId: null });
  }
}
