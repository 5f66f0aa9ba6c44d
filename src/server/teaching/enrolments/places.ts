import { ClassState } from '@shared/platform';
import {
  deleteRows,
  insertRecord,
  Refusal,
  runHooks,
  type Context,
  type Db,
  type Query,
} from '@server/platform';
import { refuseIfArchived } from '@server/students';
import { absorbBookings } from '../bookings/writes';
import type { ClassRow } from '../classes/view';
import { seatsIn } from '../seats/view';
import { heldPlaces } from './held-places';

export const ENROLMENT = { table: 'enrolment', label: '报名记录' } as const;

/** The enrolments that hold a place now. */
export function places(db: Db): Query<'enrolment', object> {
  return db.selectFrom('enrolment').where('enrolment.leaveTime', 'is', null);
}

/** The id of the student's present enrolment in the class. */
export async function placeOf(
  db: Db,
  classId: string,
  studentId: string,
): Promise<string | undefined> {
  const place = places(db)
    .select('id')
    .where('classId', '=', classId)
    .where('studentId', '=', studentId);
  return (await place.executeTakeFirst())?.id;
}

export async function hasPlace(db: Db, classId: string, studentId: string): Promise<boolean> {
  return Boolean(await placeOf(db, classId, studentId));
}

export function requireOpen(target: ClassRow): void {
  if (target.isOneToOne) throw Refusal.at('classId', '一对一的课不能报名，请到“一对一”里约课');
  if (target.classState === ClassState.finished) {
    throw Refusal.at('classId', `“${target.className}”已结课，不能报名`);
  }
}

/** `target` must have been read in this transaction: its head count is what settles a race. */
export async function requireRoom(
  context: Context,
  target: ClassRow,
  studentIds: readonly string[],
): Promise<void> {
  const { className, capacity, studentNumber, heldNumber } = target;
  const [free, wanted] = [capacity - studentNumber, studentIds.length];
  if (wanted > free) {
    const state =
      free > 0 ? `只剩 ${free} 个名额，不够 ${wanted} 人报名` : `已满（${capacity} 人）`;
    throw Refusal.at('classId', `“${className}”${state}`);
  }
  if (wanted <= free - heldNumber) return;
  const held = await heldPlaces(context, target.id)
    .select(['studentId', 'lastDay'])
    .orderBy('lastDay')
    .execute();
  const newcomers = studentIds.filter((id) => held.every(({ studentId }) => studentId !== id));
  if (newcomers.length > Math.max(0, free - heldNumber)) {
    const state = `剩下的 ${free} 个名额里，有 ${Math.min(free, heldNumber)} 个为老学员保留到 ${held[0]?.lastDay}`;
    throw Refusal.at('classId', `“${className}”${state}。可以先登记候补`);
  }
}

export async function takePlace(
  context: Context,
  target: ClassRow,
  studentId: string,
): Promise<string> {
  await refuseIfArchived(context.unruled, studentId);
  await runHooks('placeTaken', context, studentId);
  await absorbBookings(context, target, studentId);
  await deleteRows(context.db, 'waiting', { classId: target.id, studentId });
  const seats = target.heldNumber > 0 ? await seatsIn(context, target) : [];
  await deleteRows(context.db, 'heldPlace', { classId: target.id, studentId });
  const id = await insertRecord(context, 'enrolment', {
    campusId: target.schoolId,
    classId: target.id,
    studentId,
    seatId: seats.find((seat) => seat.studentId === studentId)?.id,
  });
  await runHooks('enrolled', context, studentId, target.id);
  return id;
}
