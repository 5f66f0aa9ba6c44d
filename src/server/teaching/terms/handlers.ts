import type { Outcome, Resource, terms } from '@shared/teaching';
import {
  foresee,
  Refusal,
  updateRecord,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { requireClass } from '../classes/view';
import { remainingLessons, type Remaining } from '../scheduling/lessons';
import { availabilityFor, requireSuitable } from '../scheduling/resources';
import { changeLessons, CLASS, removeLessons, updateClass } from '../scheduling/writes';
import { carrySeats } from '../seats/carry';
import { copyClass } from './copy';
import { generateTerm, previewTerm } from './generate';
import { postpone } from './postpone';

type From = Parsed<typeof terms.cancel>;

async function requireRemaining(context: Context, from: From): Promise<Remaining> {
  const remaining = await remainingLessons(context, from);
  if (remaining.lessons.length === 0) throw new Refusal('这个班级没有还未上的课节');
  return remaining;
}

/** Whoever or whatever takes the lessons to the end of the term becomes the class's own. */
async function assign(
  context: Context,
  from: From,
  resource: Resource,
  resourceId: string,
): Promise<Outcome> {
  const { target, lessons } = await remainingLessons(context, from);
  await requireSuitable(context.db, target, resource, resourceId);
  const columns = { [`${resource}Id`]: resourceId };
  await updateClass(context, target.id, columns);
  await carrySeats(context, target, await requireClass(context, target.id));
  await foresee(context, () => ({
    title: '这些课节原来另有安排，也会一并更换',
    affected: lessons
      .filter((one) => ![target[`${resource}Id`], resourceId, null].includes(one[`${resource}Id`]))
      .map((one) => ({ text: `第 ${one.number} 节 ${one.startDate}：${one[`${resource}Name`]}` })),
  }));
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
    return availabilityFor(context, target, input.resource, wanted);
  },

  async postpone({ version, ...from }, context) {
    const remaining = await requireRemaining(context, from);
    const { target, lessons } = remaining;
    // Two desks that hear of the same closure must not postpone twice.
    if (version && version !== target.version) {
      const lastDay = lessons
        .map(({ startDate }) => startDate)
        .toSorted()
        .at(-1);
      throw new Refusal(`这个班刚刚有改动，现在排到 ${lastDay}。请核对后再决定是否顺延`);
    }
    // A half-scheduled class keeps its planned dates, so nothing else would give it a new version.
    await updateRecord(context, CLASS, { id: target.id, isRelinked: true }, {});
    return postpone(context, remaining);
  },

  async cancel(input, context) {
    const { target, lessons } = await requireRemaining(context, input);
    return removeLessons(context, target, lessons);
  },
};
