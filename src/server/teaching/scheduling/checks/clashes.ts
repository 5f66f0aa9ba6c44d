// Clashes are never stored. Working them out on each read flags both sides, whoever saved first.
import { sql } from 'kysely';
import { addDays } from '@shared/platform';
import {
  endTimeOf,
  findClashes,
  LONGEST_LESSON_MINUTES,
  type Booking,
  type Clash,
  type Place,
  type Visit,
} from '@shared/teaching';
import { can, everyCampus, rowsWith, type Context, type Db } from '@server/platform';
import { absenceView } from '../../leave/view';
import { classLessonView, type ClassLessonRow } from '../view';

const LONGEST_LESSON_DAYS = Math.ceil(LONGEST_LESSON_MINUTES / (24 * 60));

type Sharing = Partial<Record<'teacherId' | 'classroomId' | 'classId', (string | null)[]>>;

/** The lessons, at any campus, that use any of these and are near enough in time to overlap. */
export async function bookingsAround(
  db: Db,
  lessons: readonly Booking[],
  sharing: Sharing,
): Promise<ClassLessonRow[]> {
  const days = lessons.map(({ startDate }) => startDate).toSorted();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return [];
  return classLessonView(everyCampus(db))
    .where('classLesson.day', '>=', addDays(first, -LONGEST_LESSON_DAYS))
    .where('classLesson.day', '<=', addDays(last, LONGEST_LESSON_DAYS))
    .where((eb) =>
      eb.or(
        (['teacherId', 'classroomId', 'classId'] as const).flatMap((column) => {
          const ids = [...new Set(sharing[column])].filter((id) => id !== null);
          return ids.length > 0 ? [eb(`classLesson.${column}`, 'in', ids)] : [];
        }),
      ),
    )
    .orderBy('classLesson.day')
    .orderBy('classLesson.id')
    .execute();
}

/** Every enrolment, booking and make-up, anywhere, of whoever has come to the classes or is to. */
async function commitmentsAround(
  scoped: Db,
  classIds: string[],
  pupilId = '',
): Promise<{ places: Place[]; visits: (Visit & { classId: string })[] }> {
  const db = everyCampus(scoped);
  const guests = db
    .selectFrom('absence')
    .innerJoin('classLesson', 'classLesson.id', 'absence.makeUpLessonId')
    .select('absence.studentId')
    .where('classLesson.classId', 'in', classIds);
  const enrolments = db.selectFrom('enrolment');
  const bookings = db
    .selectFrom('booking')
    .innerJoin('classLesson', 'classLesson.id', 'booking.classLessonId')
    .select('studentId');
  const students = enrolments
    .select('studentId')
    .where('classId', 'in', classIds)
    .union(guests)
    .union(bookings.where('classId', 'in', classIds))
    .union(rowsWith(db, 'student', { id: pupilId }).select('id as studentId'));
  const places = await enrolments
    .select(['classId', 'studentId', 'createTime', 'leaveTime'])
    .where('studentId', 'in', students)
    .execute();
  const makeUps = await absenceView(db)
    .select(sql<string>`host."classId"`.as('hostClassId'))
    .where('absence.studentId', 'in', students)
    .where('absence.makeUpLessonId', 'is not', null)
    .execute();
  const visits = makeUps.flatMap(({ state, studentId, makeUpLessonId: lessonId, hostClassId }) =>
    state === 'booked' && lessonId ? { lessonId, studentId, classId: hostClassId } : [],
  );
  const booked = await bookings
    .select(['classId', 'classLessonId as lessonId'])
    .where('studentId', 'in', students)
    .execute();
  return { places, visits: [...visits, ...booked] };
}

async function namesInReach(
  db: Db,
  table: 'class' | 'student',
  ids: string[],
): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom(table)
    .select(['id', 'name'])
    .where('id', 'in', [...new Set(ids)])
    .execute();
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** The clashes of some lessons. They may be unsaved proposals, to be booked for `pupilId`. */
export async function clashesOf(
  { db, caller }: Context,
  lessons: readonly (Booking & { number: number })[],
  pupilId?: string,
): Promise<Clash[]> {
  const classIds = [...new Set(lessons.map(({ clazzId }) => clazzId))];
  if (classIds.length === 0) return [];
  const { places, visits } = await commitmentsAround(db, classIds, pupilId);
  if (pupilId)
    visits.push(
      ...lessons.map(({ id, clazzId: classId }) => ({ lessonId: id, studentId: pupilId, classId })),
    );
  const others = await bookingsAround(db, lessons, {
    teacherId: lessons.map(({ teacherId }) => teacherId),
    classroomId: lessons.map(({ classroomId }) => classroomId),
    classId: [...classIds, ...[...places, ...visits].map((taken) => taken.classId)],
  });
  const found = findClashes(lessons, others, places, visits);

  const otherIds = found.map(({ other }) => other.clazzId);
  const classes = await namesInReach(db, 'class', otherIds);
  const sharedIds = can(caller, 'clazz:student') ? found.flatMap((one) => one.studentIds) : [];
  const students = await namesInReach(db, 'student', sharedIds);

  return found.map(({ lesson, other, kinds, studentIds }) => {
    const isInReach = classes.has(other.clazzId);
    // What a child studies at another campus is that campus's to know.
    const isNamed = isInReach || kinds.some((kind) => kind !== 'student');
    return {
      id: lesson.id,
      number: lesson.number,
      kinds,
      studentNames: studentIds.flatMap((id) => students.get(id) ?? []),
      other: {
        clazzId: isInReach ? other.clazzId : null,
        clazzName: isNamed ? other.clazzName : null,
        schoolName: other.schoolName,
        number: other.number,
        startDate: other.startDate,
        beginTime: other.beginTime,
        endTime: endTimeOf(other),
      },
    };
  });
}
