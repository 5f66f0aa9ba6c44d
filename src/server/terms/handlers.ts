import type { Outcome, Resource } from '@shared/contract/scheduling';
import type { terms } from '@shared/contract/terms';
import { spanOf, type LessonTime } from '@shared/rules/lesson-time';
import { pushedBack } from '@shared/rules/term';
import { calendarOf } from '../holidays/calendar';
import type { Context, Handlers, Parsed } from '../http/handler';
import { Refusal } from '../refusal';
import { remainingLessons, type Remaining } from '../scheduling/lessons';
import { availabilityFor, requireSuitable } from '../scheduling/resources';
import { changeLessons, removeLessons, updateClass } from '../scheduling/writes';
import { copyClass } from './copy';
import { generateTerm, previewTerm } from './generate';

type From = Parsed<typeof terms.cancel>;

function inTimeOrder<Lesson extends LessonTime>(lessons: readonly Lesson[]): Lesson[] {
  return lessons.toSorted((one, other) => spanOf(one).startMs - spanOf(other).startMs);
}

async function requireRemaining(context: Context, from: From): Promise<Remaining> {
  const remaining = await remainingLessons(context, from);
  if (remaining.lessons.length === 0) throw new Refusal('这个班级没有还未上的课节');
  return remaining;
}

/** Whoever or whatever takes all the remaining lessons becomes the class's own. */
async function assign(
  context: Context,
  from: From,
  resource: Resource,
  resourceId: string,
): Promise<Outcome> {
  const { target, lessons, isAll } = await remainingLessons(context, from);
  await requireSuitable(context.db, target, resource, resourceId);
  const columns = { [`${resource}Id`]: resourceId };
  if (isAll) await updateClass(context, target.id, columns);
  const changes = lessons.map(({ id }) => ({ id, ...columns }));
  return changeLessons(context, target, changes);
}

export const termHandlers: Handlers<typeof terms> = {
  preview: previewTerm,
  generate: generateTerm,
  copy: copyClass,
  setTeacher: (input, context) => assign(context, input, 'teacher', input.teacherId),
  setClassroom: (input, context) => assign(context, input, 'classroom', input.classroomId),

  async availability(input, context) {
    const { target, lessons } = await remainingLessons(context, input);
    const wanted = input.isSingle ? lessons.filter(({ id }) => id === input.id) : lessons;
    return availabilityFor(context.db, target, input.resource, wanted);
  },

  async postpone(input, context) {
    const { target, lessons } = await requireRemaining(context, input);
    const calendar = await calendarOf(context.db, target.schoolId);
    const slots = inTimeOrder(pushedBack(lessons, (day) => calendar.isClosedOn(day)));
    // A holiday delays one weekday more than another, so the lessons take the slots in turn.
    const changes = inTimeOrder(lessons).map(({ id }, at) => {
      const { startDate, beginTime, lessonDuration, teacherId, classroomId } = slots[at] ?? {};
      return { id, day: startDate, beginTime, minutes: lessonDuration, teacherId, classroomId };
    });
    const outcome = await changeLessons(context, target, changes);
    const unknownYears = calendar.warningsFor(slots.map(({ startDate }) => startDate));
    return { ...outcome, warnings: [...outcome.warnings, ...unknownYears] };
  },

  async cancel(input, context) {
    const { target, lessons } = await requireRemaining(context, input);
    return removeLessons(context, target, lessons);
  },
};
