import {
  deleteRows,
  everyCampus,
  foresee,
  hasRow,
  Refusal,
  type Context,
  type Db,
} from '@server/platform';
import { requireClass } from '../classes/view';
import { removeLessons } from '../scheduling/writes';
import { unmarkedBookingsOf, type BookingRow } from './view';
import { deleteBookings, describeBooking } from './writes';

/** A one-to-one lesson goes with its booking, which frees the teacher and the room. */
export async function cancelBookings(
  context: Context,
  bookings: readonly BookingRow[],
): Promise<void> {
  const whole = { ...context, db: context.unruled };
  for (const { lessonId: classLessonId, studentId } of bookings)
    await deleteRows(whole.db, 'absence', { classLessonId, studentId });
  await deleteBookings(context, bookings);

  const alone = bookings.filter(({ isOneToOne }) => isOneToOne);
  for (const classId of new Set(alone.map(({ clazzId }) => clazzId))) {
    const lessons = alone.flatMap(({ clazzId, lessonId: id }) =>
      clazzId === classId ? { id } : [],
    );
    await removeLessons(whole, await requireClass(whole, classId), lessons);
    await dropIfUnused(whole.db, classId);
  }
}

/** Or it would keep its course, its teacher and the child's name on record for nothing. */
export async function dropIfUnused(db: Db, classId: string): Promise<void> {
  for (const table of ['classLesson', 'lessonUse', 'charge', 'message'] as const)
    if (await hasRow(db, table, { classId })) return;
  await deleteRows(db, 'class', { id: classId });
}

/** For a student who is archived or anonymised. A lesson that has begun still wants its roll. */
export async function cancelComingBookings(context: Context, studentId: string): Promise<void> {
  const coming = (await unmarkedBookingsOf(everyCampus(context.db), [studentId])).filter(
    ({ startDateTime }) => startDateTime > context.now,
  );
  const inReach = await unmarkedBookingsOf(context.db, [studentId]);
  if (coming.some(({ id }) => !inReach.some((seen) => seen.id === id)))
    throw new Refusal('该学员在其他校区或班级还有约好的课，请先在那里取消');
  await foresee(context, () => ({
    title: '已约好的课会被取消',
    affected: coming.map(describeBooking),
    isFinal: true,
  }));
  await cancelBookings(context, coming);
}
