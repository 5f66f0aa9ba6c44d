import { Affected } from '@shared/platform';
import {
  deleteRows,
  findRows,
  foresee,
  insertRecords,
  runHooks,
  updateRows,
  type Context,
  type Db,
} from '@server/platform';
import { refuseIfArchived } from '@server/students';
import { cutOffOf } from '../attendance/coverage';
import type { ClassRow } from '../classes/view';
import { IN_TIME_ORDER } from '../scheduling/view';
import { bookingView, unmarkedBookingsOf, type BookingRow } from './view';

/** The log gets the lesson in words, since a lesson has no name to be looked up by. */
const logged = ({ studentId, clazzId, startDate, beginTime }: BookingRow): object => ({
  studentId,
  classId: clazzId,
  bookedLesson: `${startDate} ${beginTime}`,
});

export const describeBooking = (booked: BookingRow): Affected => ({
  text: `${booked.studentName}：${booked.startDate} ${booked.beginTime} ${booked.isOneToOne ? booked.courseName : booked.clazzName}`,
  link: { to: 'student', id: booked.studentId },
});

/** The caller has checked that there is room. */
export async function insertBookings(
  context: Context,
  { studentId, campusId }: Record<'studentId' | 'campusId', string>,
  lessonIds: readonly string[],
): Promise<string[]> {
  await refuseIfArchived(context.unruled, studentId);
  await runHooks('placeTaken', context, studentId);
  const ids = await insertRecords(
    { ...context, changes: [] },
    'booking',
    lessonIds.map((classLessonId) => ({ campusId, classLessonId, studentId })),
  );
  const made = bookingView(context.unruled).where('booking.id', 'in', ids).orderBy(IN_TIME_ORDER);
  for (const booked of await made.execute())
    context.changes.push({
      table: 'booking',
      id: booked.id,
      campusId,
      before: null,
      after: logged(booked),
    });
  return ids;
}

export async function deleteBookings(
  { unruled, changes }: Context,
  bookings: readonly BookingRow[],
): Promise<void> {
  for (const booked of bookings) {
    const { id, schoolId: campusId } = booked;
    await deleteRows(unruled, 'booking', { id });
    changes.push({ table: 'booking', id, campusId, before: logged(booked), after: null });
  }
}

/** For a student who joins the class. Leave already asked for stays, now as a member's. */
export async function absorbBookings(
  context: Context,
  target: ClassRow,
  studentId: string,
): Promise<void> {
  const covered = (await unmarkedBookingsOf(context.unruled, [studentId])).filter(
    (booked) => booked.clazzId === target.id && cutOffOf(booked) >= context.now,
  );
  await deleteBookings(context, covered);
  await foresee(context, () => ({
    title: '进班后每节课都在点名名单里，原来单独约的这些课并入班级，不会重复扣课',
    affected: covered.map(describeBooking),
  }));
}

/** A booking keeps to its day and time, by passing to the lesson that `heirs` says has moved there. */
export async function handOnBooked(
  db: Db,
  heirs: ReadonlyMap<string, string | undefined>,
): Promise<void> {
  const all = await findRows(db, 'booking', { classLessonId: [...heirs.keys()] });
  for (const studentId of new Set(all.map((booked) => booked.studentId))) {
    const own = all.filter((booked) => booked.studentId === studentId);
    const held = own.map(({ classLessonId }) => classLessonId);
    const wanted = new Set(held.flatMap((id) => heirs.get(id) ?? []));
    // One whose time has gone goes with its lesson, or failing that takes any that has been left.
    for (const id of [...held.filter((one) => !heirs.get(one)), ...held])
      if (wanted.size < held.length) wanted.add(id);
    const gained = [...wanted].filter((id) => !held.includes(id));
    const left = own.filter(({ classLessonId }) => !wanted.has(classLessonId));
    for (const [at, { id }] of left.entries())
      await updateRows(db, 'booking', { id }, { classLessonId: gained[at] });
  }
}
