import { sql } from 'kysely';
import type { Mark } from '@shared/teaching';
import {
  can,
  findRows,
  Refusal,
  type Context,
  type Db,
  type Flag,
  type Tables,
} from '@server/platform';
import { covers, staysIn } from '@server/teaching';
import { childrenAt } from '../trials/view';

/** A lesson with no teacher of its own is the class's teacher's. */
export const TEACHER_ID = sql<
  string | null
>`coalesce("classLesson"."teacherId", class."teacherId")`;

export interface CalledLesson {
  id: string;
  campusId: string;
  classId: string;
  number: number;
  day: string;
  beginTime: string;
  lessonDuration: number;
  teacherId: string | null;
  courseId: string;
  unitsPerLesson: number;
  /** The course's, for a student who has no charge. */
  chargeMode: number;
  /** These four are null until the roll has been called. */
  rollCallId: string | null;
  version: number | null;
  absenceUsesLesson: Flag | null;
  calledBy: string | null;
}

export interface Seat {
  studentId: string;
  /** With `number`, the lesson that the seat counts for. */
  classId: string;
  number: number;
  isGuest: boolean;
  isBooked?: boolean;
  /** The saved mark, or the default. */
  mark: Mark;
  saved?: Tables['attendance'];
  absence?: Pick<Tables['absence'], 'id' | 'isRequested' | 'reason' | 'createBy'>;
  /** For a guest, the mode under which the missed lesson was marked. */
  chargeMode?: number | null;
  units?: number | null;
  payerId?: string | null;
}

export async function requireCalledLesson(db: Db, id: string): Promise<CalledLesson> {
  const lesson = await db
    .selectFrom('classLesson')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .innerJoin('course', 'course.id', 'class.courseId')
    .leftJoin('rollCall', 'rollCall.classLessonId', 'classLesson.id')
    .select([
      'classLesson.id',
      'classLesson.campusId',
      'classLesson.classId',
      'classLesson.number',
      'classLesson.day',
      'classLesson.beginTime',
      'classLesson.minutes as lessonDuration',
      'class.courseId',
      'class.unitsPerLesson',
      'course.chargeMode',
      'rollCall.id as rollCallId',
      'rollCall.version',
      'rollCall.absenceUsesLesson',
      TEACHER_ID.as('teacherId'),
      sql<string | null>`coalesce("rollCall"."updateBy", "rollCall"."createBy")`.as('calledBy'),
    ])
    .where('classLesson.id', '=', id)
    .executeTakeFirst();
  if (!lesson) throw Refusal.missing('课节');
  return lesson;
}

export function requireOwn({ caller }: Context, lesson: CalledLesson): void {
  if (lesson.teacherId !== caller.id && !can(caller, 'rollCall:any'))
    throw new Refusal('这不是您的课，请任课教师或教务点名');
}

/** Everyone on the roll: members, guests, those who booked it, and whoever has been marked on it before. */
export async function seatsOf(db: Db, lesson: CalledLesson): Promise<Seat[]> {
  const { id, classId, number } = lesson;
  const stays = await staysIn(db, classId);
  const absences = await db
    .selectFrom('absence')
    .innerJoin('classLesson as missed', 'missed.id', 'absence.classLessonId')
    .leftJoin('attendance as own', (join) =>
      join
        .onRef('own.classLessonId', '=', 'missed.id')
        .onRef('own.studentId', '=', 'absence.studentId'),
    )
    .select(['absence.id', 'absence.studentId', 'isRequested', 'reason', 'makeUpLessonId'])
    .select(['absence.createBy', 'missed.classId', 'missed.number', 'own.mark', 'own.chargeMode'])
    .whereRef('absence.day', '=', 'missed.day')
    .where((eb) => eb('absence.classLessonId', '=', id).or('makeUpLessonId', '=', id))
    .execute();
  const marked = await findRows(db, 'attendance', { classLessonId: id });

  const seats = new Map<string, Seat>();
  const ownAbsenceOf = (studentId: string): Seat['absence'] =>
    absences.find((away) => away.studentId === studentId && away.makeUpLessonId !== id);
  for (const guest of absences) {
    if (guest.makeUpLessonId === id && guest.mark !== 'present' && guest.mark !== 'late')
      seats.set(guest.studentId, { ...guest, isGuest: true, mark: 'makeUp' });
  }
  const held = { ...lesson, clazzId: classId, startDate: lesson.day };
  // A trial stays free even if the family pays before it is over.
  const onTrial = new Set((await childrenAt(db, id)).map(({ studentId }) => studentId));
  const booked = await findRows(db, 'booking', { classLessonId: id }, ['studentId']);
  for (const { studentId } of [...stays.filter((stay) => covers(stay, held)), ...booked]) {
    if (onTrial.has(studentId)) continue;
    const absence = ownAbsenceOf(studentId);
    const mark = absence ? 'leave' : 'present';
    seats.set(studentId, { studentId, classId, number, isGuest: false, mark, absence });
  }
  for (const saved of marked) {
    const absence = ownAbsenceOf(saved.studentId);
    seats.set(saved.studentId, { ...saved, isGuest: saved.isGuest === 1, saved, absence });
  }
  return [...seats.values()].map((seat) => ({
    ...seat,
    isBooked: booked.some(({ studentId }) => studentId === seat.studentId),
  }));
}

/** The students whom the caller's data rules leave. Guests are in the room, so they always are. */
export function visibleStudents(
  { db, unruled }: Context,
  seats: readonly Seat[],
): Promise<{ id: string; name: string; no: string }[]> {
  const idsOf = (some: readonly Seat[]): string[] => ['', ...some.map((seat) => seat.studentId)];
  const inReach = db.selectFrom('student').select('id').where('id', 'in', idsOf(seats));
  return unruled
    .selectFrom('student')
    .select(['id', 'name', 'no'])
    .where((eb) => eb('id', 'in', inReach).or('id', 'in', idsOf(seats.filter((s) => s.isGuest))))
    .orderBy('pinyin')
    .orderBy('id')
    .execute();
}

export function whyLocked(
  { caller, today }: Context,
  lesson: CalledLesson,
  hasHiddenStudents: boolean,
): string | null {
  if (lesson.day > today) return `这节课在 ${lesson.day}，还不能点名`;
  if (!lesson.rollCallId)
    return hasHiddenStudents ? '名单里有学员不在您的数据范围内，请教务点名' : null;
  return lesson.day < today && !can(caller, 'rollCall:any') ? '往日的点名请教务更正' : null;
}
