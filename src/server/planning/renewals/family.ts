import { addDays } from '@shared/platform';
import { openPlacesOf } from '@shared/teaching';
import type { familyInvitations } from '@shared/planning';
import {
  onBehalf,
  Refusal,
  requireChild,
  rowsWith,
  type Context,
  type FamilyContext,
  type Handlers,
} from '@server/platform';
import { requireClass } from '@server/teaching';
import { duesOf, heldUntilOf, isFamilysWord, note, pairView, type Due } from './standings';

/** An invitation stands until the child renews, or a month after the class has begun. */
const STANDING_DAYS = 30;

async function invitationsOf(family: FamilyContext, studentId: string): Promise<[Context, Due[]]> {
  const child = requireChild(family, studentId);
  const context = onBehalf(family, child.campusId);
  const invited = rowsWith(context.db, 'renewal', { studentId })
    .select('classId')
    .where('inviteTime', 'is not', null);
  const pairs = await pairView(context.db)
    .where('class.id', 'in', invited)
    .where('class.startDate', '>=', addDays(context.today, -STANDING_DAYS))
    .where('class.endDate', '>=', context.today)
    .execute();
  const dues = pairs.length > 0 ? await duesOf(context, pairs) : [];
  // A family that has left, or told the desk no, is not asked again.
  const isAsked = (due: Due): boolean =>
    !due.joined && (due.standing !== 'leaving' || isFamilysWord(due));
  return [context, dues.filter((due) => due.studentId === studentId && isAsked(due))];
}

export const familyInvitationHandlers = {
  async invitations({ studentId }, family) {
    const [context, dues] = await invitationsOf(family, studentId);
    const shown = [];
    for (const due of dues) {
      const next = await requireClass(context, due.pair.classId);
      const heldUntil = heldUntilOf(due, context.today);
      shown.push({
        ...next,
        classId: next.id,
        weekdays: next.goCourseWeekTime,
        beginTime: next.goCourseBeginTime,
        endTime: next.goCourseEndTime,
        startDate: next.startClassTime,
        heldUntil,
        isFull: !heldUntil && openPlacesOf(next) === 0,
        intention: due.said?.isFromFamily ? due.said.intention : null,
      });
    }
    return shown;
  },

  /** It releases no place, since a link is printed on receipts. The desk does that. */
  async answerInvitation({ studentId, classId, intention, reason = null }, family) {
    const [context, dues] = await invitationsOf(family, studentId);
    const due = dues.find(({ pair }) => pair.classId === classId);
    if (!due) throw new Refusal('这份邀请已经不用答复了');
    await note(context, due, {
      intention,
      reason: intention === 'leaving' ? reason : null,
      isFromFamily: 1,
    });
  },
} satisfies Handlers<typeof familyInvitations>;
