import { groupBy, memoize } from 'es-toolkit';
import { weekdayOf } from '@shared/platform';
import { clockAt, minuteOf, WHOLE_DAY, type Outlook } from '@shared/planning';
import { campusFor, staffFor, type Context } from '@server/platform';
import { classLessonView, classView, roomsAt } from '@server/teaching';
import { openingsOf } from '../hours/view';

async function standingAt({ db, today }: Context, campusId: string): Promise<Outlook['standing']> {
  const lessons = await classLessonView(db)
    .select('class.isOneToOne')
    .where('classLesson.campusId', '=', campusId)
    .where('classLesson.day', '>=', today)
    .orderBy('classLesson.day')
    .orderBy('classLesson.id')
    .execute();
  const weekdayOn = memoize(weekdayOf);
  const byPlace = groupBy(lessons, (one) =>
    [one.clazzId, weekdayOn(one.startDate), one.beginTime, one.teacherId, one.classroomId].join(),
  );
  return Object.values(byPlace).flatMap(([first, ...rest]) => {
    if (!first) return [];
    return {
      ...first,
      // Its name is a child's, whom the caller may have no right to see.
      title: first.isOneToOne ? '一对一' : first.clazzName,
      weekday: weekdayOn(first.startDate),
      startTime: first.beginTime,
      endTime: clockAt(Math.min(WHOLE_DAY.end, minuteOf(first.beginTime) + first.lessonDuration)),
      firstDay: first.startDate,
      lastDay: (rest.at(-1) ?? first).startDate,
    };
  });
}

/** What the screen needs of a campus to ask for a timetable and to draw one. */
export async function outlookOf(context: Context, schoolId?: string | null): Promise<Outlook> {
  const { db, today } = context;
  const campusId = await campusFor(context, schoolId, undefined);
  const classes = await classView(context)
    .where('class.campusId', '=', campusId)
    .where('class.startDate', '>=', today)
    .orderBy('class.startDate')
    .orderBy('class.pinyin')
    .orderBy('class.id')
    .execute();
  return {
    classes: classes.filter(({ heldLessonCount }) => heldLessonCount === 0),
    rooms: await roomsAt(db, campusId),
    teachers: await staffFor(db, campusId, 'teacher')
      .select(['account.id as value', 'account.realname as text'])
      .orderBy('account.pinyin')
      .execute(),
    openings: await openingsOf(db, campusId),
    standing: await standingAt(context, campusId),
  };
}
