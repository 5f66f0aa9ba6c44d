import type { Post } from '@shared/platform';
import { weekAround, type calendars, type ClassLesson } from '@shared/teaching';
import { campusFor, staffFor, type Context, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { dueLessonsOf } from '../attendance/due-lessons';
import { requireClass } from '../classes/view';
import { roomsAt } from '../scheduling/resources';
import { classLessonView, IN_TIME_ORDER, withClock } from '../scheduling/view';

const PRINCIPAL: Post = 'a';

async function inTimeOrder(lessons: ReturnType<typeof classLessonView>): Promise<ClassLesson[]> {
  return (await lessons.orderBy(IN_TIME_ORDER).execute()).map(withClock);
}

async function lessonsOfClass(
  { classId }: { classId: string },
  context: Context,
): Promise<ClassLesson[]> {
  await requireClass(context, classId);
  return inTimeOrder(classLessonView(context.db).where('class.id', '=', classId));
}

/** Each name once, in order of first use. Where no lesson has one, the class's own. */
function namesOf(
  field: 'classroomName' | 'teacherName',
): (input: { classId: string }, context: Context) => Promise<string[]> {
  return async (input, context) => {
    const used = (await lessonsOfClass(input, context)).flatMap((lesson) => lesson[field] ?? []);
    if (used.length > 0) return [...new Set(used)];
    const usual = (await requireClass(context, input.classId))[field];
    return usual ? [usual] : [];
  };
}

export const calendarHandlers: Handlers<typeof calendars> = {
  ofClass: lessonsOfClass,
  classroomNames: namesOf('classroomName'),
  teacherNames: namesOf('teacherName'),

  async ofStudent({ studentId }, { db }) {
    await requireStudent(db, studentId);
    return dueLessonsOf(db, studentId);
  },

  week({ startDate, teacherId, classroomId }, { db }) {
    const { first, last } = weekAround(startDate);
    let lessons = classLessonView(db)
      .where('classLesson.day', '>=', first)
      .where('classLesson.day', '<=', last);
    if (teacherId) lessons = lessons.where('classLesson.teacherId', '=', teacherId);
    if (classroomId) lessons = lessons.where('classLesson.classroomId', '=', classroomId);
    return inTimeOrder(lessons);
  },

  async weekOptions({ schoolId }, context) {
    const { db } = context;
    const campusId = await campusFor(context, schoolId, undefined);
    return {
      teachers: await staffFor(db, campusId, 'teacher')
        .select(['account.id as value', 'realname as text'])
        // The week opens on the first, and a principal seldom teaches.
        .orderBy((eb) => eb('account.post', '=', PRINCIPAL))
        .orderBy('pinyin')
        .execute(),
      classrooms: await roomsAt(db, campusId),
    };
  },
};
