import { includesDay, type DaysOff } from '@shared/rules/suspension';
import { classLessonView } from '../class-lessons/view';
import { ignoringRules } from '../data-rules/enforce';
import { ABSENCE, absencesOf } from '../leave/view';
import { deleteRecords, updateRecord, type Writer } from '../records/writes';
import { cutOffOf } from './coverage';

/** Drops the leave and the make-ups still to come: all for a student who leaves a class, or those on `days`. */
export async function dropBookings(
  writer: Writer,
  { classId, studentId }: { classId: string; studentId: string },
  days?: DaysOff,
): Promise<void> {
  const db = ignoringRules(writer.db);
  const absences = await absencesOf(db, studentId).where('class.id', '=', classId).execute();
  const ids = absences.flatMap(({ lessonId, makeUpLessonId }) => [lessonId, makeUpLessonId ?? '']);
  const lessons = await classLessonView(db)
    .where('classLesson.id', 'in', ['', ...ids])
    .execute();
  const isToCome = (id: string): boolean =>
    lessons.some((one) => one.id === id && !one.rollCallTime && cutOffOf(one) >= writer.now);
  const isOff = (id: string | null): boolean =>
    !days || lessons.some((one) => one.id === id && includesDay(days, one.startDate));

  for (const { id, lessonId, makeUpLessonId } of absences) {
    // A make-up that has taken place must be paid for, however late its roll is called.
    if (makeUpLessonId && !isToCome(makeUpLessonId)) continue;
    if (isToCome(lessonId) && isOff(lessonId)) await deleteRecords(writer, ABSENCE, [id]);
    else if (isOff(makeUpLessonId))
      await updateRecord(writer, ABSENCE, { id }, { makeUpLessonId: null });
  }
}
