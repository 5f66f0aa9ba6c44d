import { ClassState } from '@shared/platform';
import { Refusal, updateRecord, type Context } from '@server/platform';
import { requireStudent } from '@server/students';
import { dropBookings } from '../attendance/drop-bookings';
import { requireClass, type ClassRow } from '../classes/view';
import { endSuspensions } from '../leave/suspensions/end';
import { seatStudent } from '../seats/seating';
import { ENROLMENT, places } from './places';

interface Place {
  id: string;
  studentId: string;
  from: ClassRow;
}

export async function requirePlace(
  context: Context,
  wanted: Partial<Record<'id' | 'studentId' | 'classId', string | null>>,
  purpose = '退班或转班',
): Promise<Place> {
  const held = places(context.db).select(['id', 'studentId', 'classId']);
  const place = await (
    wanted.id
      ? held.where('id', '=', wanted.id)
      : held
          .where('studentId', '=', wanted.studentId ?? '')
          .where('classId', '=', wanted.classId ?? '')
  ).executeTakeFirst();
  if (!place) throw new Refusal('该学员不在这个班级，可能刚刚已经退班或转班');
  await requireStudent(context.db, place.studentId);
  const from = await requireClass(context, place.classId);
  if (from.classState === ClassState.finished)
    throw new Refusal(`“${from.className}”已结课，不必${purpose}`);
  return { ...place, from };
}

/** The enrolment stays, with its charges and its attendance; only the place is given up. */
export async function leave(
  context: Context,
  place: Place,
  how: { leaveReason?: string | null; nextEnrolmentId?: string },
): Promise<void> {
  await dropBookings(context, { classId: place.from.id, studentId: place.studentId });
  await endSuspensions(context, place.id);
  await seatStudent(context, place.from, place, null);
  await updateRecord(context, ENROLMENT, place, { leaveTime: context.now, seatId: null, ...how });
}
