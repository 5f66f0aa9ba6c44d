import { onTestFinished } from 'vitest';
import type { InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { parentOf } from './family-page';
import { startShop } from './shop';

const { familyAsks: asks, familyChoices: choices, familyRules } = contract;

export type Parent = Awaited<ReturnType<typeof parentOf>>;

export const leaveFrom = (parent: Parent, lessonId: string, note?: string) =>
  parent.call(asks.takeLeave, { studentId: parent.studentId, lessonId, note });
export const seenBy = (parent: Parent) =>
  parent.call(asks.requests, { studentId: parent.studentId });
export const absencesOf = async (parent: Parent) =>
  (await parent.call(choices.leaveChoices, { studentId: parent.studentId })).absences;

/** A shop whose families have their links. */
export async function startFamilyShop() {
  const shop = await startShop();
  const { admin, openClass, addPack, sell } = shop;
  const parentFor = (id: string, guardianId?: string) => parentOf(shop, { id }, guardianId);

  /** A paid-up member of a class that meets daily. Its first lesson is 90 minutes away. */
  async function member(order = {}) {
    const art = await openClass();
    const studentId = await art.join(order);
    return { art, studentId, parent: await parentFor(studentId) };
  }
  const holder = async () => parentFor((await sell(await addPack())).studentId);

  async function underRules(rules: InputOf<typeof familyRules.edit>) {
    const before = await admin.call(familyRules.get);
    await admin.call(familyRules.edit, rules);
    onTestFinished(async () => {
      await admin.call(familyRules.edit, before);
    });
  }

  return { ...shop, parentFor, member, holder, underRules };
}
