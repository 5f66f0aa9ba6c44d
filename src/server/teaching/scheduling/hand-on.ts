// Families plan by the day. When lessons change places, what was booked for a day stays on that day.
import type { ClassLesson } from '@shared/teaching';
import { hasRow, updateRecord, type Context, type Db, type Writer } from '@server/platform';
import { handOnBooked } from '../bookings/writes';
import { ABSENCE } from '../leave/view';

export interface Move {
  /** Absent for a lesson that was unscheduled. */
  from?: ClassLesson;
  to: ClassLesson;
}

/** The lesson that has moved to the very day and time which this one left. */
const heirOf = (moves: readonly Move[], left?: ClassLesson): ClassLesson | undefined =>
  moves.find(({ to }) => to.id !== left?.id && to.startDateTime === left?.startDateTime)?.to;

/** Leave that was made up in advance has been paid for under its lesson's number, and stays with it. */
function strandedLeave(
  db: Db,
  classId: string,
): Promise<{ id: string; studentId: string; classLessonId: string; day: string }[]> {
  return db
    .selectFrom('absence')
    .innerJoin('classLesson as missed', 'missed.id', 'absence.classLessonId')
    .leftJoin('attendance as visit', (join) =>
      join
        .onRef('visit.classId', '=', 'missed.classId')
        .onRef('visit.studentId', '=', 'absence.studentId')
        .onRef('visit.number', '=', 'missed.number')
        .on('visit.isGuest', '=', 1),
    )
    .select(['absence.id', 'absence.studentId', 'absence.classLessonId', 'absence.day'])
    .where('missed.classId', '=', classId)
    .whereRef('absence.day', '!=', 'missed.day')
    .where('visit.studentId', 'is', null)
    .orderBy('absence.day')
    .orderBy('missed.beginTime')
    .execute();
}

async function handOnLeave(writer: Writer, classId: string, moves: readonly Move[]): Promise<void> {
  for (const { id, studentId, classLessonId, day } of await strandedLeave(writer.db, classId)) {
    const left = moves.find(({ to }) => to.id === classLessonId)?.from;
    const arrivals = moves.filter(
      ({ from, to }) => to.startDate === day && from?.startDate !== day,
    );
    const heir = heirOf(arrivals, left) ?? arrivals[0]?.to;
    if (!heir) continue;
    if (await hasRow(writer.db, 'absence', { classLessonId: heir.id, studentId, day })) continue;
    await updateRecord(writer, ABSENCE, { id }, { classLessonId: heir.id });
  }
}

async function handOnVisitors(writer: Writer, moves: readonly Move[]): Promise<void> {
  const { db } = writer;
  const heirs = new Map(moves.map(({ from, to }) => [to.id, heirOf(moves, from)?.id]));
  const ids = [...heirs.keys()];
  await handOnBooked(db, heirs);
  const guests = await db
    .selectFrom('absence')
    .select(['id', 'makeUpLessonId'])
    .where('makeUpLessonId', 'in', ids)
    .execute();
  for (const { id, makeUpLessonId } of guests)
    await updateRecord(
      writer,
      ABSENCE,
      { id },
      { makeUpLessonId: heirs.get(makeUpLessonId ?? '') },
    );

  const trials = await db
    .selectFrom('trial')
    .select(['id', 'leadId', 'classLessonId', 'state'])
    .where('classLessonId', 'in', ids)
    .execute();
  for (const { id, leadId, classLessonId, state } of trials) {
    const heirId = heirs.get(classLessonId ?? '');
    // A child has one trial record for a lesson.
    const isTaken = trials.some((one) => one.leadId === leadId && one.classLessonId === heirId);
    if (state === 'booked' && !isTaken)
      await updateRecord(
        writer,
        { table: 'trial', label: '试听' },
        { id },
        { classLessonId: heirId },
      );
  }
}

/** To be called once the lessons, all of one class, have moved. */
export async function handOnBookings(context: Context, moves: readonly Move[]): Promise<void> {
  if (!moves[0]) return;
  const writer = { ...context, db: context.unruled };
  await handOnLeave(writer, moves[0].to.clazzId, moves);
  await handOnVisitors(writer, moves);
}
