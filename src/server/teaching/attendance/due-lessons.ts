import type { ClassLesson, Mark } from '@shared/teaching';
import { rowsWith, type Db } from '@server/platform';
import { bookedLessonIds } from '../bookings/view';
import { absencesOf, isAway } from '../leave/view';
import { classLessonView, IN_TIME_ORDER, withClock } from '../scheduling/view';
import { covers, staysOf } from './coverage';

export interface DueLesson extends ClassLesson {
  mark: Mark | null;
  /** For a make-up, the class whose lesson was missed. */
  ownClassId: string;
}

/** The lessons on whose rolls the student is or will be, in order of time. */
export async function dueLessonsOf(db: Db, studentId: string): Promise<DueLesson[]> {
  const stays = await staysOf(db, studentId);
  const booked = await bookedLessonIds(db, studentId);
  if (stays.length + booked.length === 0) return [];
  const classIds = ['', ...stays.map(({ classId }) => classId)];
  const absences = (await absencesOf(db, studentId).execute()).filter(isAway);
  const marks = await rowsWith(db, 'attendance', { studentId })
    .where((eb) => eb('classId', 'in', classIds).or('classLessonId', 'in', ['', ...booked]))
    .select(['classLessonId', 'classId', 'mark'])
    .execute();
  const visited = [
    ...booked,
    ...marks.map(({ classLessonId }) => classLessonId),
    ...absences.flatMap(({ makeUpLessonId }) => makeUpLessonId ?? []),
  ];
  const lessons = await classLessonView(db)
    .where((eb) =>
      eb('classLesson.classId', 'in', classIds).or('classLesson.id', 'in', ['', ...visited]),
    )
    .orderBy(IN_TIME_ORDER)
    .execute();

  return lessons.map(withClock).flatMap((lesson): DueLesson | [] => {
    const saved = marks.find(({ classLessonId }) => classLessonId === lesson.id);
    if (saved) return { ...lesson, mark: saved.mark, ownClassId: saved.classId };
    if (booked.includes(lesson.id) || stays.some((stay) => covers(stay, lesson))) {
      const isOnLeave = absences.some(({ lessonId }) => lessonId === lesson.id);
      return { ...lesson, mark: isOnLeave ? 'leave' : null, ownClassId: lesson.clazzId };
    }
    const missed = absences.find(({ makeUpLessonId }) => makeUpLessonId === lesson.id);
    return missed ? { ...lesson, mark: 'makeUp', ownClassId: missed.clazzId } : [];
  });
}
