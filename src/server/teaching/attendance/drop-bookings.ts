import { includesDay, type DaysOff } from '@shared/teaching';
import { deleteRecords, foresee, updateRecord, type Context, type Writer } from '@server/platform';
import { ABSENCE, absencesOf, type AbsenceRow } from '../leave/view';
import { classLessonView } from '../scheduling/view';
import { cutOffOf } from './coverage';

/** Drops the leave and the make-ups still to come: all for a student who leaves a class, or those on `days`. */
export async function dropBookings(
  writer: Writer & Pick<Context, 'unruled' | 'consequences'>,
  { classId, studentId }: { classId: string; studentId: string },
  days?: DaysOff,
): Promise<void> {
  const db = writer.unruled;
  const absences = await absencesOf(db, studentId).where('class.id', '=', classId).execute();
  const ids = absences.flatMap(({ lessonId, makeUpLessonId }) => [lessonId, makeUpLessonId ?? '']);
  const lessons = await classLessonView(db)
    .where('classLesson.id', 'in', ['', ...ids])
    .execute();
  const isToCome = (id: string): boolean =>
    lessons.some((one) => one.id === id && !one.rollCallTime && cutOffOf(one) >= writer.now);
  const isOff = (id: string | null): boolean =>
    !days || lessons.some((one) => one.id === id && includesDay(days, one.startDate));

  const cancelled: AbsenceRow[] = [];
  for (const absence of absences) {
    const { id, lessonId, makeUpLessonId } = absence;
    // A make-up that has taken place must be paid for, however late its roll is called.
    if (makeUpLessonId && !isToCome(makeUpLessonId)) continue;
    if (isToCome(lessonId) && isOff(lessonId)) await deleteRecords(writer, ABSENCE, [id]);
    else if (isOff(makeUpLessonId))
      await updateRecord(writer, ABSENCE, { id }, { makeUpLessonId: null });
    else continue;
    if (absence.state === 'booked') cancelled.push(absence);
  }
  await foresee(writer, () => ({
    title: '已约好的补课会被取消，请告知家长',
    affected: cancelled.map(({ studentName, makeUpTime, makeUpClazzName }) => ({
      text: `${studentName}：${makeUpTime} ${makeUpClazzName}`,
    })),
  }));
}
