// A suspension is from one class, and a pack or a card runs out by the calendar, so staff choose.
import { addDays, daysBetween, limits } from '@shared/platform';
import { includesDay } from '@shared/teaching';
import { isFor, isPausedOn, sizeLeftOf, type Entitlement } from '@shared/money';
import { authorise, can, findRows, foresee, type Context } from '@server/platform';
import { requireClass, type SuspensionChange } from '@server/teaching';
import {
  changeCharge,
  entitlementsOf,
  isCurrent,
  requireCharge,
  usesOfCharge,
} from '@server/money';

interface Offer {
  charge: Entitlement;
  text: string;
  /** Absent if it cannot be done from here. */
  change?: Parameters<typeof changeCharge>[2];
}

/** Those with an end, that pay for the student's lessons in the class. */
async function datedPayers(context: Context, change: SuspensionChange): Promise<Entitlement[]> {
  const { studentId, classId } = change;
  const { courseId, schoolId: campusId } = await requireClass(context, classId);
  const held = (await entitlementsOf(context.db, [studentId], classId)).filter(
    (charge) =>
      charge.status === 'open' && isFor(charge, { studentId, classId, courseId, campusId }),
  );
  const hasOwnLessons = held.some((charge) => charge.kind === 'class' && sizeLeftOf(charge) > 0);
  return hasOwnLessons ? [] : held.filter((one) => one.endDate && isCurrent(one, context.today));
}

async function offerToPause(
  context: Context,
  charge: Entitlement,
  { after, reason }: SuspensionChange,
): Promise<Offer | undefined> {
  if (!after) return undefined;
  const { id: chargeId, name, startDate, endDate, pauses } = charge;
  const { lastDay } = after;
  let firstDay = startDate && startDate > after.firstDay ? startDate : after.firstDay;
  while (isPausedOn(pauses, firstDay)) firstDay = addDays(firstDay, 1);
  if (!includesDay(after, firstDay) || firstDay > (endDate ?? '')) return undefined;

  const text = `${name}：${endDate} 到期`;
  if (charge.holderIds.length > 1)
    return { charge, text: `${text}。全家共用，确实要暂停请到“费用”里另办` };
  if (!lastDay) return { charge, text: `${text}。填了停课的最后一天，才能同时暂停` };
  const days = { firstDay, lastDay };
  if (daysBetween(firstDay, lastDay) >= limits.validDays) return { charge, text };
  const isUsed = (await usesOfCharge(context.db, chargeId)).some(
    ({ day }) => day && includesDay(days, day),
  );
  if (isUsed || pauses.some(({ from }) => includesDay(days, from)))
    return { charge, text: `${text}。这期间用过或已有暂停，请到“费用”里另办` };
  return {
    charge,
    text: `${text}，暂停可顺延 ${daysBetween(firstDay, lastDay) + 1} 天`,
    change: { kind: 'paused', ...days, reason: `停课：${reason}` },
  };
}

function offerToResume(
  context: Context,
  charge: Entitlement,
  { before, after }: SuspensionChange,
): Offer | undefined {
  const backDay = after ? after.lastDay && addDays(after.lastDay, 1) : before?.firstDay;
  if (!before || !backDay || !includesDay(before, backDay)) return undefined;
  const pause = charge.pauses.find((period) => isPausedOn([period], backDay));
  if (!pause) return undefined;
  const text = `${charge.name}：暂停到 ${pause.to}`;
  // To resume is to end every later pause too.
  if (charge.pauses.some(({ from }) => from > pause.to)) return { charge, text };
  const reason = after ? '复课' : '撤销停课';
  return { charge, text, change: { kind: 'resumed', firstDay: backDay, reason } };
}

async function settle(
  context: Context,
  offers: readonly Offer[],
  isTaken: boolean,
  { label, ...said }: Record<'title' | 'advice' | 'label', string>,
): Promise<void> {
  const inReach = await findRows(
    context.db,
    'charge',
    { id: offers.map(({ charge }) => charge.id) },
    ['id'],
  );
  const open = offers.filter(
    ({ charge, change }) =>
      change && can(context.caller, 'charge:pause') && inReach.some(({ id }) => id === charge.id),
  );
  for (const { charge, change } of isTaken ? open : [])
    if (change) await changeCharge(context, await requireCharge(context.db, charge.id), change);
  await foresee(context, () => ({
    ...said,
    affected: offers.filter((one) => !isTaken || !open.includes(one)).map(({ text }) => ({ text })),
    waysOut: open.length > 0 && !isTaken ? [{ label, input: { movesPacks: true } }] : [],
  }));
}

export async function mindPacks(context: Context, change: SuspensionChange): Promise<void> {
  const isTaken = Boolean(change.movesPacks);
  if (isTaken) authorise(context.caller, 'charge:pause');
  const [pausing, resuming]: [Offer[], Offer[]] = [[], []];
  for (const charge of await datedPayers(context, change)) {
    const [resume, pause] = [
      offerToResume(context, charge, change),
      await offerToPause(context, charge, change),
    ];
    if (resume) resuming.push(resume);
    else if (pause) pausing.push(pause);
  }
  await settle(context, pausing, isTaken, {
    title: '停课期间，课时包和时段卡的有效期照常计算',
    advice: '暂停可以顺延有效期，但暂停的日子里，别的班和约好的课也不能用它。',
    label: '同时暂停',
  });
  await settle(context, resuming, isTaken, {
    title: '回来上课时，课时包或时段卡还在暂停',
    advice: '暂停的日子里上的课扣不了课时，会记为未缴费。',
    label: '同时恢复',
  });
}
