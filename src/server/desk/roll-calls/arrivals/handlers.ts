import { sql } from 'kysely';
import { groupedBy } from '@shared/platform';
import { checkIn } from '@shared/desk';
import {
  campusFor,
  findRows,
  rowsWith,
  type Context,
  type Handlers,
  type Parsed,
  type Produced,
} from '@server/platform';
import { classLessonView, withClock } from '@server/teaching';
import { requireCalledLesson, seatsOf } from '../roll';
import { depart, undoDeparture } from './departures';
import { doorNoteOf, doorNotesOf, editDoorNote, makeCards } from './door-notes';
import { scanAtKiosk, startKiosk } from './kiosk';
import { addArrival, undoArrival } from './marking';
import { attendeeOf, noteArrival, requireSitter } from './presence';
import { trialsToday } from './trials';
import { findVisitors } from './visitors';

async function board(
  { schoolId }: Parsed<typeof checkIn.board>,
  context: Context,
): Promise<Produced<typeof checkIn.board>> {
  const { db, now, today } = context;
  const campusId = await campusFor(context, schoolId, undefined);
  const rows = await classLessonView(db)
    .where('classLesson.campusId', '=', campusId)
    .where('classLesson.day', '=', today)
    .orderBy('classLesson.beginTime')
    .orderBy('classroomName')
    .orderBy('classLesson.id')
    .execute();
  const lessons = [];
  for (const row of rows) {
    const lesson = await requireCalledLesson(db, row.id);
    lessons.push({ row, lesson, seats: await seatsOf(db, lesson) });
  }
  const studentIds = [
    ...new Set(lessons.flatMap(({ seats }) => seats.map(({ studentId }) => studentId))),
  ];
  const students = await rowsWith(db, 'student', { id: studentIds })
    .select(['id', 'name', 'phone'])
    .orderBy('pinyin')
    .orderBy('id')
    .execute();
  const notes = await doorNotesOf(db, studentIds);
  const arrivals = groupedBy(
    await findRows(db, 'arrival', { classLessonId: rows.map(({ id }) => id) }),
    (one) => one.classLessonId,
  );
  const trials = await trialsToday(context, sql`"classLesson"."campusId" = ${campusId}`);
  return lessons.map(({ row, lesson, seats }) => {
    const seatOf = new Map(seats.map((seat) => [seat.studentId, seat]));
    const children = students.flatMap(({ id, name, phone }) => {
      const seat = seatOf.get(id);
      const attendee = seat && attendeeOf(lesson, seat, arrivals.get(row.id) ?? [], now);
      return attendee
        ? { ...attendee, studentId: id, name, phone, careNote: notes(id).careNote }
        : [];
    });
    return {
      ...withClock(row),
      children,
      trials: trials.filter(({ lessonId }) => lessonId === row.id),
    };
  });
}

export const checkInHandlers: Handlers<typeof checkIn> = {
  find: findVisitors,
  add: addArrival,
  undo: undoArrival,
  board,
  noteCall: async ({ callNote, ...asked }, context) =>
    noteArrival(context, await requireSitter(context, asked), { callNote }),
  depart,
  undoDeparture,
  doorNote: doorNoteOf,
  editDoorNote,
  cards: makeCards,
  startKiosk,
  kiosk: scanAtKiosk,
};
