import { minutesBetween, ONE_UNIT } from '@shared/teaching';
import { oneToOne, OneToOnePreview } from '@shared/desk';
import { campusFor, Refusal, type Context, type Handlers, type Parsed } from '@server/platform';
import { requireStudent } from '@server/students';
import {
  addOneToOne,
  moveOneToOne,
  planOneToOne,
  requireBooking,
  type Arrangement,
} from '@server/teaching';
import { outlookFor } from './outlook';

type Fields = Parsed<typeof oneToOne.add>;

async function arrangementOf(fields: Fields, context: Context): Promise<Arrangement> {
  await requireStudent(context.db, fields.studentId);
  return {
    ...fields,
    campusId: await campusFor(context, fields.schoolId, undefined),
    minutes: minutesBetween(fields.beginTime, fields.endTime),
    count: fields.lessonNumber ?? 1,
    unitsPerLesson: fields.unitsPerLesson ?? ONE_UNIT,
  };
}

async function previewOf(context: Context, asked: Arrangement): Promise<OneToOnePreview> {
  const plan = await planOneToOne(context, asked);
  const { ofMore } = await outlookFor(context, [asked.studentId]);
  const usual = { ...asked, schoolId: asked.campusId, clazzId: '' };
  const payments = ofMore(plan.lessons.map(({ startDate }) => ({ ...usual, startDate })));
  const lessons = plan.lessons.flatMap((lesson, at) => {
    const payment = payments[at];
    return payment ? { ...lesson, payment } : [];
  });
  return { ...plan, lessons };
}

export const oneToOneHandlers: Handlers<typeof oneToOne> = {
  preview: async (fields, context) => previewOf(context, await arrangementOf(fields, context)),

  /** A weekly slot may be held past the end of the pack, with a warning, but not on no pack at all. */
  async add(fields, context) {
    const asked = await arrangementOf(fields, context);
    const reasons = (await previewOf(context, asked)).lessons.map(
      ({ payment }) => payment.whyUnpaid,
    );
    if (reasons.every(Boolean)) throw Refusal.at('courseId', `不能约课：${reasons[0]}`);
    return addOneToOne(context, asked);
  },

  async move({ id, withRest, ...slot }, context) {
    const first = await requireBooking(context.db, id);
    const minutes = minutesBetween(slot.beginTime, slot.endTime);
    return moveOneToOne(context, first, { ...slot, minutes }, Boolean(withRest));
  },
};
