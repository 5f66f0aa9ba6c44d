import { CellIndex, isMissed, type AttendanceCell, type AttendanceRow } from '@shared/teaching';
import { rowsWith, type Db } from '@server/platform';
import { bookingView } from '../bookings/view';
import type { ClassRow } from '../classes/view';
import { classLessonView, type ClassLessonRow } from '../scheduling/view';
import { covers, isEnrolledFor, staysIn, type Stay } from './coverage';

type Slot = ClassLessonRow | undefined;
type OneStudent = string | null | undefined;

/** One for each of the class's lessons, in order; undefined where it is unscheduled. */
export async function lessonSlots(db: Db, target: ClassRow): Promise<Slot[]> {
  const lessons = await classLessonView(db).where('class.id', '=', target.id).execute();
  const byNumber = new Map(lessons.map((lesson) => [lesson.number, lesson]));
  const length = Math.max(target.lessonCount, ...byNumber.keys());
  return Array.from({ length }, (_, at) => byNumber.get(at + 1));
}

const keyOf = (studentId: string, number: number): string => `${studentId} ${number}`;

/** The cells of which something is on record. Leave comes first, then marks, then make-ups. */
async function recordedCells(
  db: Db,
  classId: string,
  only: OneStudent,
): Promise<Map<string, AttendanceCell>> {
  const absences = await db
    .selectFrom('absence')
    .innerJoin('classLesson', 'classLesson.id', 'absence.classLessonId')
    .select(['absence.studentId', 'absence.reason', 'classLesson.number'])
    .where('classLesson.classId', '=', classId)
    .whereRef('absence.day', '=', 'classLesson.day')
    .$if(Boolean(only), (rows) => rows.where('absence.studentId', '=', only ?? ''))
    .execute();
  const marks = await db
    .selectFrom('attendance')
    .innerJoin('classLesson', 'classLesson.id', 'attendance.classLessonId')
    .select(['studentId', 'attendance.number', 'mark', 'isGuest', 'classLesson.day'])
    .where('attendance.classId', '=', classId)
    .$if(Boolean(only), (rows) => rows.where('studentId', '=', only ?? ''))
    .orderBy('isGuest')
    .execute();

  const cells = new Map<string, AttendanceCell>();
  for (const { studentId, number, reason } of absences)
    cells.set(keyOf(studentId, number), { index: CellIndex.leave, reason: reason ?? undefined });
  for (const { studentId, number, mark, isGuest, day } of marks) {
    const key = keyOf(studentId, number);
    const { index, reason } = cells.get(key) ?? {};
    const wasThere = index === CellIndex.present || index === CellIndex.late;
    if (!isGuest)
      cells.set(key, { index: CellIndex[mark], reason: isMissed(mark) ? reason : undefined });
    else if (mark === 'makeUp' && !wasThere)
      cells.set(key, { index: CellIndex.makeUp, reason, makeUpDate: day });
  }
  return cells;
}

function blankCell(stays: readonly Stay[], bookedIds: string[], lesson: Slot): AttendanceCell {
  const isExpected = stays.some((stay) => (lesson ? covers(stay, lesson) : !stay.leaveTime));
  if (isExpected || bookedIds.includes(lesson?.id ?? '')) return { index: CellIndex.notTaken };
  const isSuspended = lesson && stays.some((stay) => isEnrolledFor(stay, lesson));
  return { index: isSuspended ? CellIndex.suspended : CellIndex.notEnrolled };
}

/** The class's members, then those who have booked its lessons, then those who have left. */
export async function attendanceRows(
  db: Db,
  target: ClassRow,
  only: OneStudent,
): Promise<AttendanceRow[]> {
  const slots = await lessonSlots(db, target);
  const recorded = await recordedCells(db, target.id, only);
  const stays = await staysIn(db, target.id);
  const bookings = await bookingView(db).where('class.id', '=', target.id).execute();
  const students = await rowsWith(db, 'student', {
    id: [...stays, ...bookings].map(({ studentId }) => studentId),
  })
    .select(['id', 'name', 'no'])
    .$if(Boolean(only), (rows) => rows.where('student.id', '=', only ?? ''))
    .orderBy('student.pinyin')
    .orderBy('student.id')
    .execute();

  return students
    .map(({ id, name, no }) => {
      const own = stays.filter(({ studentId }) => studentId === id);
      const booked = bookings.flatMap(({ studentId, lessonId }) =>
        studentId === id ? lessonId : [],
      );
      const hasPlace = own.some(({ leaveTime }) => leaveTime === null);
      return {
        id,
        studentName: name,
        studentNo: no,
        hasLeft: !hasPlace && booked.length === 0,
        isBookedOnly: !hasPlace && booked.length > 0,
        cells: slots.map(
          (lesson, at) => recorded.get(keyOf(id, at + 1)) ?? blankCell(own, booked, lesson),
        ),
      };
    })
    .toSorted(
      (one, other) =>
        Number(one.hasLeft) - Number(other.hasLeft) ||
        Number(one.isBookedOnly) - Number(other.isBookedOnly),
    );
}
