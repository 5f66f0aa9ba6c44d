import {
  familyRequestStatuses,
  type familyAsks,
  type FamilyRequestKind,
  type OwnRequest,
} from '@shared/family';
import { Refusal, requireRow, type FamilyContext, type Handlers } from '@server/platform';
import { alertDesks } from './alert';
import { ask, planFor, wishOf, withdraw } from './ask';
import { askingFor, type Asking } from './errands/errand';
import { familyRequestView, pendingFamilyRequests, REQUEST, type FamilyRequestRow } from './view';

const LATEST_SHOWN = 50;

function requireOwnRequest(asking: Asking, id: string): Promise<FamilyRequestRow> {
  const own = familyRequestView(asking).where('student.id', '=', asking.child.id);
  return requireRow(asking.db, own, id, REQUEST.label);
}

const asks =
  (kind: FamilyRequestKind) =>
  async (
    input: { studentId: string; note?: string | null },
    context: FamilyContext,
  ): Promise<OwnRequest> => {
    const asking = await askingFor(context, input.studentId);
    return requireOwnRequest(
      asking,
      await ask(kind, wishOf(kind, input), input.note ?? null, asking),
    );
  };

export const askingHandlers: Handlers<typeof familyAsks> = {
  takeLeave: asks('takeLeave'),
  cancelLeave: asks('cancelLeave'),
  bookMakeUp: asks('bookMakeUp'),
  cancelMakeUp: asks('cancelMakeUp'),
  bookLesson: asks('bookLesson'),
  cancelBooking: asks('cancelBooking'),
  joinWaiting: asks('joinWaiting'),
  cancelWaiting: asks('cancelWaiting'),
  chooseSeat: asks('chooseSeat'),
  renew: asks('renew'),
  editDetails: asks('editDetails'),
  editContact: asks('editContact'),
  editCollector: asks('editCollector'),
  giveConsent: asks('giveConsent'),
  withdrawConsent: asks('withdrawConsent'),

  async requestPreview({ studentId, kind, ...sent }, context) {
    const asking = await askingFor(context, studentId);
    const { summary, effects = [], whyDesk } = await planFor(kind, wishOf(kind, sent), asking);
    return { summary, effects: effects.filter((one) => one !== false), whyDesk: whyDesk || null };
  },

  async requests({ studentId }, context) {
    const asking = await askingFor(context, studentId);
    const pending = await pendingFamilyRequests(asking)
      .where('student.id', '=', studentId)
      .orderBy('familyRequest.id', 'desc')
      .execute();
    const latest = await familyRequestView(asking)
      .where('student.id', '=', studentId)
      .orderBy('familyRequest.id', 'desc')
      .limit(LATEST_SHOWN)
      .execute();
    return [...latest, ...pending.filter(({ id }) => latest.every((one) => one.id !== id))];
  },

  async withdrawRequest({ studentId, id }, context) {
    const asking = await askingFor(context, studentId);
    const { status, schoolId } = await requireOwnRequest(asking, id);
    if (status === 'withdrawn') return;
    if (status !== 'pending')
      throw new Refusal(`这份申请现在是“${familyRequestStatuses[status]}”，不能撤回`);
    await withdraw(asking, id, null);
    await alertDesks(asking, schoolId);
  },
};
