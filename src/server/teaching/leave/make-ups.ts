import { absenceStates, overlap, type ClassLesson } from '@shared/teaching';
import { Refusal, type Context, type Db } from '@server/platform';
import { covers, isSuspendedOn, staysOf, type Stay } from '../attendance/coverage';
import { roomAt } from '../bookings/places';
import { bookedLessonIds } from '../bookings/view';
import { requireClass } from '../classes/view';
import { classLessonView, IN_TIME_ORDER, withClock, type ClassLessonRow } from '../scheduling/view';
import { absencesOf, type AbsenceRow } from './view';

/** Where the student is due from today on: their own classes' lessons, bookings and other make-ups. */
async function commitmentsOf(
  db: Db,
  today: string,
  { id, studentId }: AbsenceRow,
  stays: readonly Stay[],
): Promise<ClassLessonRow[]> {
  const hostIds = (await absencesOf(db, studentId).execute())
    .filter((other) => other.id !== id && other.state === 'booked')
    .map(({ makeUpLessonId }) => makeUpLessonId ?? '')
    .concat(await bookedLessonIds(db, studentId));
  const classIds = stays.map(({ classId }) => classId);
  const lessons = await classLessonView(db)
    .where('classLesson.day', '>=', today)
    .where((eb) => eb('class.id', 'in', classIds).or('classLesson.id', 'in', ['', ...hostIds]))
    .execute();
  return lessons.filter(
    (lesson) => hostIds.includes(lesson.id) || stays.some((stay) => covers(stay, lesson)),
  );
}

/** Coming lessons of the same course and campus for which the student is free, full ones included. */
export async function makeUpChoices(
  context: Context,
  absence: AbsenceRow,
): Promise<(ClassLesson & { freePlaces: number })[]> {
  const { db, unruled, today } = context;
  if (absence.state !== 'open' && absence.state !== 'booked')
    throw new Refusal(`这节课${absenceStates[absence.state]}，不用再安排补课`);
  const { courseId, schoolId } = await requireClass(context, absence.clazzId);
  const stays = await staysOf(unruled, absence.studentId);
  const place = stays.find(({ classId, leaveTime }) => classId === absence.clazzId && !leaveTime);
  if (!place) throw new Refusal('该学员已不在这个班级，不能安排补课');
  const commitments = await commitmentsOf(unruled, today, absence, stays);
  const coming = await classLessonView(db)
    .where('class.courseId', '=', courseId)
    .where('classLesson.campusId', '=', schoolId)
    .where('classLesson.day', '>=', today)
    .where('classLesson.rollCallTime', 'is', null)
    .orderBy(IN_TIME_ORDER)
    .execute();
  const candidates = coming.filter(
    (lesson) =>
      !isSuspendedOn(place, lesson.startDate) && !commitments.some((own) => overlap(own, lesson)),
  );
  const roomOf = await roomAt(unruled, candidates);
  return candidates.map((lesson) => {
    const { capacity, takerIds } = roomOf(lesson);
    // The make-up that is being changed gives its own place back.
    const others = [...takerIds].filter((id) => id !== absence.studentId);
    return { ...withClock(lesson), freePlaces: Math.max(0, capacity - others.length) };
  });
}
