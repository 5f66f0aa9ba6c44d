import { groupBy } from 'es-toolkit';
import { addDays } from '@shared/platform';
import { clockAt, minuteOf, type termPlans, type Wish } from '@shared/planning';
import { Refusal, rowsWith, type Context, type Handlers, type Parsed } from '@server/platform';
import {
  classView,
  requireNotPast,
  requireSuitable,
  retimeClasses,
  type ClassRow,
} from '@server/teaching';
import { outlookOf } from './outlook';
import { proposeTimetable } from './propose';

type Asked = Parsed<typeof termPlans.propose>['classes'][number];

async function withClasses<Entry extends { clazzId: string }>(
  context: Context,
  entries: Entry[],
): Promise<(Entry & { target: ClassRow })[]> {
  const ids = entries.map(({ clazzId }) => clazzId);
  const rows = await classView(context).where('class.id', 'in', ids).execute();
  return entries.map((entry) => {
    const target = rows.find(({ id }) => id === entry.clazzId);
    if (!target) throw Refusal.missing('班级');
    return { ...entry, target };
  });
}

/** A class that should have begun already goes on from tomorrow. */
function firstDayOf({ startClassTime }: ClassRow, today: string, asked?: string | null): string {
  if (asked) requireNotPast(asked, today);
  return asked ?? (startClassTime < today ? addDays(today, 1) : startClassTime);
}

function wishOf(asked: Asked, target: ClassRow, startDate: string, studentIds: string[]): Wish {
  const { goCourseWeekTime: days, goCourseBeginTime: startTime } = target;
  const own = days && startTime ? { weekdays: days.split(',').map(Number), startTime } : null;
  const time = asked.time ?? own;
  if (asked.isPinned && !time) throw new Refusal(`“${target.className}”还没有上课时间，不能固定`);
  return {
    key: target.id,
    classId: target.id,
    name: target.className,
    campusId: target.schoolId,
    courseId: target.courseId,
    capacity: target.capacity,
    minutes: asked.minutes,
    timesAWeek: (asked.isPinned ? time : asked.time)?.weekdays.length ?? asked.timesAWeek ?? 1,
    startDate,
    lessonCount: Math.max(1, target.lessonCount - target.heldLessonCount),
    studentIds,
    teacherId: asked.teacherId ?? target.teacherId,
    classroomId: asked.classroomId ?? target.classroomId,
    time,
    isPinned: asked.isPinned ?? false,
  };
}

export const termPlanHandlers: Handlers<typeof termPlans> = {
  outlook: ({ schoolId }, context) => outlookOf(context, schoolId),

  propose: {
    async job({ classes, startDate, ...options }, { outside }) {
      const { db, unruled, today } = outside;
      const asked = await withClasses(outside, classes);
      const classId = classes.map(({ clazzId }) => clazzId);
      const places = await rowsWith(unruled, 'enrolment', { classId })
        .select(['classId', 'studentId'])
        .where('leaveTime', 'is', null)
        .execute();
      const held = await rowsWith(unruled, 'heldPlace', { classId })
        .select(['classId', 'studentId'])
        .where('lastDay', '>=', today)
        .execute();
      const placesIn = groupBy([...places, ...held], (place) => place.classId);
      const wishes: Wish[] = [];
      for (const { target, ...one } of asked) {
        for (const resource of ['teacher', 'classroom'] as const) {
          const id = one[`${resource}Id`];
          if (id && id !== target[`${resource}Id`]) await requireSuitable(db, target, resource, id);
        }
        const studentIds = (placesIn[target.id] ?? []).map(({ studentId }) => studentId);
        wishes.push(wishOf(one, target, firstDayOf(target, today, startDate), studentIds));
      }

      const { placements, unplaced } = await proposeTimetable(outside, wishes, options);
      const minutesOf = new Map(wishes.map(({ key, minutes }) => [key, minutes]));
      return {
        placements: placements.map(({ key, ...placed }) => ({
          ...placed,
          clazzId: key,
          weekday: Math.min(...placed.weekdays),
          endTime: clockAt(minuteOf(placed.startTime) + (minutesOf.get(key) ?? 0)),
        })),
        unplaced: unplaced.map(({ key, reason }) => ({ clazzId: key, reason })),
      };
    },
  },

  async adopt({ placements, startDate }, context) {
    const times = (await withClasses(context, placements)).map(({ version, target, ...time }) => {
      if (version && version !== target.version)
        throw new Refusal(`“${target.className}”在排课之后有过改动，请重新排课`);
      if (target.heldLessonCount > 0)
        throw new Refusal(`“${target.className}”已经开课，请到它的“排课”里调整`);
      const weekdays = time.weekdays ?? (time.weekday ? [time.weekday] : undefined);
      if (!weekdays) throw new Refusal(`请为“${target.className}”选择上课日`);
      return { ...time, weekdays, target, from: firstDayOf(target, context.today, startDate) };
    });
    return retimeClasses(context, times);
  },
};
