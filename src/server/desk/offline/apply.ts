// Each deed goes through the command that the desk would have called. What is so already is no fault.
import type { Deed, DeedKind } from '@shared/desk';
import type { Context } from '@server/platform';
import { leaveHandlers } from '@server/teaching';
import { leadHandlers } from '../leads/handlers';
import { depart } from '../roll-calls/arrivals/departures';
import { addArrival, undoArrival } from '../roll-calls/arrivals/marking';
import { noteArrival, requireSitter } from '../roll-calls/arrivals/presence';
import { requireTrialToday, trialCheckInHandlers } from '../roll-calls/arrivals/trials';
import { applyPayment } from './payments';
import { applyRoll } from './rolls';

export interface Applying {
  /** Its caller is the deed's author. */
  context: Context;
  campusId: string;
  /** A person has looked at it and wants it all the same. */
  isSettling: boolean;
}

export interface Applied {
  studentId?: string;
  receiptId?: string | null;
}

const appliers: {
  [Kind in DeedKind]: (deed: Deed<Kind>, how: Applying) => Promise<Applied | void>;
} = {
  async arrival({ lessonId: id, studentId }, { context }) {
    await addArrival({ id, studentId }, context);
  },

  async undoArrival({ lessonId: id, studentId }, { context }) {
    const { arrival } = await requireSitter(context, { id, studentId });
    // A later one is another desk's, and was no mistake.
    if (arrival?.arriveTime && arrival.arriveTime <= context.now)
      await undoArrival({ id, studentId }, context);
  },

  callNote: async ({ lessonId: id, studentId, callNote }, { context }) =>
    noteArrival(context, await requireSitter(context, { id, studentId }), { callNote }),

  async departure({ lessonId: id, studentId, collector }, { context }) {
    const { arrival } = await requireSitter(context, { id, studentId });
    if (arrival?.collector !== collector) await depart({ id, studentId, collector }, context);
  },

  async trial({ trialId, step, text }, { context }) {
    const { arriveTime, departTime, collector } = await requireTrialToday(context, trialId);
    const isSo = {
      add: arriveTime,
      undo: !arriveTime,
      noteCall: false,
      depart: departTime && collector === text,
      undoDeparture: !departTime,
    };
    const input = { trialId, callNote: text ?? '', collector: text ?? '' };
    if (!isSo[step]) await trialCheckInHandlers[step](input, context);
  },

  roll: (deed, { context, isSettling }) => applyRoll(deed, context, isSettling),

  async leave({ lessonId, studentId, reason }, { context }) {
    const { lesson, seat } = await requireSitter(context, { id: lessonId, studentId });
    if (seat.mark !== 'leave')
      await leaveHandlers.add({ lessonId, studentId, reason, leaveDate: lesson.day }, context);
  },

  async lead({ name, phone, interestCourseName, remark }, { context, campusId }) {
    const fields = { name, phone, interestCourseName, remark, schoolId: campusId };
    await leadHandlers.add({ ...fields, teacherId: context.caller.id }, context);
  },

  payment: (deed, { context, campusId }) => applyPayment(deed, context, campusId),
};

export async function applyDeed<Kind extends DeedKind>(
  deed: Deed<Kind> & { kind: Kind },
  how: Applying,
): Promise<Applied> {
  const { studentId, receiptId } = (await appliers[deed.kind](deed, how)) ?? {};
  return { ...(studentId && { studentId }), receiptId };
}
