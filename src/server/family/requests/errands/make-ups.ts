import { leave, type ClassLesson } from '@shared/teaching';
import type { Wishes } from '@shared/family';
import { findRows, Refusal } from '@server/platform';
import { leaveHandlers, requireClassLesson, type AbsenceRow } from '@server/teaching';
import { termsAt } from './cost';
import { describeLesson, whenOf, whyLate, type Asking, type Errand } from './errand';
import { planAt, requireOwnAbsence } from './leave';

/** The desk's choices, less those that have begun, and one-to-one lessons, which are named after their child. */
export async function makeUpsFor(
  asking: Asking,
  { id }: AbsenceRow,
): Promise<(ClassLesson & { freePlaces: number })[]> {
  const choices = await leaveHandlers.makeUpChoices({ id }, asking);
  const classIds = [...new Set(choices.map(({ clazzId }) => clazzId))];
  const open = await findRows(asking.db, 'class', { id: classIds, isOneToOne: 0 }, ['id']);
  return choices.filter(
    ({ startDateTime, clazzId }) =>
      startDateTime > asking.now && open.some((one) => one.id === clazzId),
  );
}

const bookedFor = async ({ db }: Asking, absence: AbsenceRow): Promise<ClassLesson | undefined> =>
  absence.state === 'booked' ? requireClassLesson(db, absence.makeUpLessonId ?? '') : undefined;

export const bookMakeUp: Errand<Wishes['bookMakeUp']> = {
  access: leave.bookMakeUp.access,
  service: 'familyMakeUp',

  async examine({ absenceId, lessonId }, asking) {
    const absence = await requireOwnAbsence(asking, absenceId);
    const host = (await makeUpsFor(asking, absence)).find(({ id }) => id === lessonId);
    if (!host) throw new Refusal('这节课现在不能约，请重新选择');
    const earlier = await bookedFor(asking, absence);
    if (earlier?.id === lessonId) throw new Refusal('已经约好这节补课了');
    const missed = await requireClassLesson(asking.db, absence.lessonId);
    const { cost, isPaid, isChargedAs } = await termsAt(asking, missed.id, host.startDate);
    const isLate = earlier && whyLate(asking, earlier);
    return {
      ...planAt(host),
      matter: `makeUp:${absenceId}`,
      absenceId,
      summary: `${describeLesson(host)}，补 ${whenOf(missed)} 的课`,
      whyDesk: isLate && `要改掉的补课：${isLate}`,
      effects: [
        isPaid || isChargedAs('leave') ? '缺的那节课照常计费，补课不再另扣' : `来补课时${cost}`,
        earlier !== undefined && `原来约的 ${whenOf(earlier)} 会取消`,
      ],
    };
  },

  perform: ({ absenceId: id, lessonId }, context) =>
    leaveHandlers.bookMakeUp({ id, lessonId }, context),
};

export const cancelMakeUp: Errand<Wishes['cancelMakeUp']> = {
  access: leave.cancelMakeUp.access,
  service: 'familyMakeUp',

  async examine({ absenceId }, asking) {
    const host = await bookedFor(asking, await requireOwnAbsence(asking, absenceId));
    if (!host) throw new Refusal('这节课现在没有约好的补课');
    return {
      ...planAt(host),
      matter: `makeUp:${absenceId}`,
      absenceId,
      whyDesk: whyLate(asking, host),
      effects: ['取消不扣课时，以后还可以再约'],
    };
  },

  perform: ({ absenceId: id }, context) => leaveHandlers.cancelMakeUp({ id }, context),
};
