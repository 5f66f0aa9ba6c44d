import { sql } from 'kysely';
import { BookedLesson } from '@shared/teaching';
import { findRows, lookUp, requireRow, unscoped, type Db, type Query } from '@server/platform';
import { IN_TIME_ORDER, START_TIME } from '../scheduling/view';

export type BookingRow = BookedLesson & { unitsPerLesson: number };

const STATE = unscoped<BookingRow['state']>`coalesce(
  (select mark from attendance marked
    where marked."classLessonId" = booking."classLessonId" and marked."studentId" = booking."studentId"),
  case when exists (select 1 from absence away
    where away."classLessonId" = booking."classLessonId" and away."studentId" = booking."studentId"
      and away."day" = "classLesson"."day") then 'onLeave' else 'booked' end)`;

/** The student has no mark for the lesson yet, so it has not been paid for and can be cancelled. */
export const IS_UNMARKED = sql<boolean>`${STATE} in ('booked', 'onLeave')`;
export const isUnmarked = ({ state }: BookingRow): boolean =>
  state === 'booked' || state === 'onLeave';

/** It joins the class and the student, so data rules on both hold. */
export function bookingView(
  db: Db,
): Query<'booking' | 'classLesson' | 'class' | 'student', BookingRow> {
  return db
    .selectFrom('booking')
    .innerJoin('classLesson', 'classLesson.id', 'booking.classLessonId')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .innerJoin('student', 'student.id', 'booking.studentId')
    .select([
      'booking.id',
      'booking.createTime',
      'booking.studentId',
      'booking.campusId as schoolId',
      'student.name as studentName',
      'classLesson.id as lessonId',
      'classLesson.number',
      'classLesson.day as startDate',
      'classLesson.beginTime',
      'classLesson.minutes as lessonDuration',
      'classLesson.teacherId',
      'classLesson.classroomId',
      'class.id as clazzId',
      'class.name as clazzName',
      'class.courseId',
      'class.unitsPerLesson',
      'class.isOneToOne',
      lookUp('course', 'title', 'class.courseId').as('courseName'),
      lookUp('department', 'name', 'booking.campusId').as('schoolName'),
      lookUp('account', 'realname', 'classLesson.teacherId').as('teacherName'),
      lookUp('classroom', 'name', 'classLesson.classroomId').as('classroomName'),
      START_TIME.as('startDateTime'),
      STATE.as('state'),
    ]);
}

export function requireBooking(db: Db, id: string): Promise<BookingRow> {
  return requireRow(db, bookingView(db), id, '约课记录');
}

/** In order of time. */
export function unmarkedBookingsOf(db: Db, studentIds: readonly string[]): Promise<BookingRow[]> {
  return bookingView(db)
    .where('booking.studentId', 'in', ['', ...studentIds])
    .where(IS_UNMARKED)
    .orderBy(IN_TIME_ORDER)
    .orderBy('booking.id')
    .execute();
}

/** The lessons that the student has booked, past ones too. */
export async function bookedLessonIds(db: Db, studentId: string): Promise<string[]> {
  const booked = await findRows(db, 'booking', { studentId }, ['classLessonId']);
  return booked.map(({ classLessonId }) => classLessonId);
}
