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
export function requireRoom(target: ClassRow, wanted: number): void {
  const free = target.capacity - target.studentNumber;
  if (wanted <= free) return;
  const state =
    free > 0 ? `只剩 ${free} 个名额，不够 ${wanted} 人报名` : `已满（${target.capacity} 人）`;
  throw Refusal.at('classId', `“${target.className}”${state}`);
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
  return insertRecord(context, 'enrolment', {
    campusId: target.schoolId,
    classId: target.id,
    studentId,
  });
}
