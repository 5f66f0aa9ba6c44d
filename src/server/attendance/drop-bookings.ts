import { ABSENCE } from '../leave/view';
import { deleteRecords, updateRecord, type Writer } from '../records/writes';

/** For a student who leaves a class: drops leave from lessons yet to start, and booked make-ups. */
export async function dropBookings(
  writer: Writer,
  { classId, studentId }: { classId: string; studentId: string },
): Promise<void> {
  const absences = await writer.db
    .selectFrom('absence')
    .innerJoin('classLesson as missed', 'missed.id', 'absence.classLessonId')
    .leftJoin('classLesson as host', 'host.id', 'absence.makeUpLessonId')
    .select(['absence.id', 'missed.day', 'missed.beginTime', 'missed.rollCallTime'])
    .select('host.rollCallTime as hostRollCallTime')
    .where('missed.classId', '=', classId)
    .where('absence.studentId', '=', studentId)
    .execute();
  for (const { id, day, beginTime, rollCallTime, hostRollCallTime } of absences) {
    if (hostRollCallTime) continue;
    if (!rollCallTime && `${day} ${beginTime}:00` >= writer.now)
      await deleteRecords(writer, ABSENCE, [id]);
    else await updateRecord(writer, ABSENCE, { id }, { makeUpLessonId: null });
  }
}
