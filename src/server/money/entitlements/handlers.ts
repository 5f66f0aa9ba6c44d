import { addDays, daysBetween, limits, type Period } from '@shared/platform';
import { entitlements, freedBy, isFor, pausesOf, scaleOf, type Entitlement } from '@shared/money';
import {
  lookUp,
  Refusal,
  rowsWith,
  worksAt,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { refuseIfAnonymised, requireStudent } from '@server/students';
import { requireClass } from '@server/teaching';
import { requireOpenCharge, whyUnsettled } from '../charges/close';
import { requireCharge, type ChargeRow } from '../charges/view';
import { accountOf, post } from '../ledger/postings';
import { requireAsQuoted } from '../ledger/quoted';
import { grantCharge } from '../orders/book';
import { carryToCredit, handOver, likeCharge, planCarry } from './carry';
import { changeCharge, giveUp, restore, wholeSizeOf } from './changes';
import { asUsable, changesOf, entitlementsOf, isCurrent, usesOfCharge } from './load';
import { listUses } from './uses';

type Reasoned = { chargeId: string; reason: string };

/** Makes a handler of something that is done to an open charge, and answers with the charge. */
const changing =
  <Input extends Reasoned>(
    work: (charge: ChargeRow, input: Input, context: Context) => Promise<unknown>,
  ) =>
  async (input: Input, context: Context): Promise<ChargeRow> => {
    const charge = await requireCharge(context.db, input.chargeId);
    requireOpenCharge(charge);
    await work(charge, input, context);
    return requireCharge(context.db, charge.id);
  };

function periodOf({ startDate: from, endDate: to, startsOnUse, className }: ChargeRow): Period {
  if (from && to) return { from, to };
  throw new Refusal(`“${className}”${startsOnUse ? '还没有开始计算有效期' : '没有有效期'}`);
}

async function pause(
  charge: ChargeRow,
  input: Parsed<typeof entitlements.pause>,
  context: Context,
): Promise<void> {
  const { firstDay, lastDay, reason } = input;
  const { from, to } = periodOf(charge);
  if (firstDay < from || firstDay > to)
    throw Refusal.at('firstDay', `暂停日期须在有效期 ${from} 至 ${to} 之内`);
  if (lastDay < firstDay) throw Refusal.at('lastDay', '不能早于暂停日期');
  if (daysBetween(firstDay, lastDay) >= limits.validDays)
    throw Refusal.at('lastDay', `最多暂停 ${limits.validDays} 天`);
  const other = pausesOf(await changesOf(context.db, [charge.id])).find(
    (earlier) => earlier.from <= lastDay && firstDay <= earlier.to,
  );
  if (other) throw Refusal.at('firstDay', `${other.from} 至 ${other.to} 已经暂停`);
  const used = (await usesOfCharge(context.db, charge.id)).find(
    ({ day }) => day && firstDay <= day && day <= lastDay,
  );
  if (used) throw Refusal.at('firstDay', `${used.day} 用它上过课，不能暂停这一天`);
  await changeCharge(context, charge, { kind: 'paused', firstDay, lastDay, reason });
}

async function forfeit(
  charge: ChargeRow,
  input: Parsed<typeof entitlements.forfeit>,
  context: Context,
): Promise<void> {
  const { endDate, leftSize: size } = charge;
  if (!endDate || endDate >= context.today) throw new Refusal('还没有过期，不能转为收入');
  if (size === 0) throw new Refusal('已经用完，没有可以转为收入的');
  const unsettled = await whyUnsettled(context, charge);
  if (unsettled) throw new Refusal(unsettled);
  const amount = freedBy(charge, size);
  requireAsQuoted('剩余金额', input.residueAmount, amount);
  await giveUp(context, charge, { kind: 'forfeited', size, reason: input.reason });
  await post(context, accountOf(charge), [{ kind: 'forfeited', amount, note: input.reason }]);
}

export const entitlementHandlers: Handlers<typeof entitlements> = {
  async usable({ studentId, classId }, context) {
    const { db, caller, today } = context;
    await requireStudent(db, studentId);
    const target = classId ? await requireClass(context, classId) : undefined;
    const isUsableHere = (charge: Entitlement): boolean =>
      target
        ? isFor(charge, {
            studentId,
            classId: target.id,
            courseId: target.courseId,
            campusId: target.schoolId,
          })
        : charge.holderIds.includes(studentId) &&
          (charge.campusIds?.some((id) => worksAt(caller, id)) ?? true);
    return (await entitlementsOf(db, [studentId], null))
      .filter((charge) => isCurrent(charge, today) && isUsableHere(charge))
      .map((charge) => asUsable(charge, today));
  },

  async changes({ chargeId }, { db }) {
    const { kind } = await requireCharge(db, chargeId);
    const changes = await rowsWith(db, 'chargeChange', { chargeId })
      .selectAll()
      .select(lookUp('account', 'realname', 'chargeChange.cashierId').as('cashierName'))
      .orderBy('id')
      .execute();
    return changes.map((change) => ({ ...change, lessonNumber: change.size / scaleOf(kind) }));
  },

  uses: listUses,
  previewCarry: (asked, context) => planCarry(context, asked),
  carry: changing((_charge, input, context) => carryToCredit(context, input, input.reason)),
  handOver,
  pause: changing(pause),
  forfeit: changing(forfeit),

  extend: changing((charge, { endDate: lastDay, reason }, context) => {
    const { to } = periodOf(charge);
    if (lastDay <= to) throw Refusal.at('endDate', `须晚于现在的有效期 ${to}`);
    if (daysBetween(context.today, lastDay) > limits.validDays)
      throw Refusal.at('endDate', `有效期不能超过 ${limits.validDays} 天`);
    return changeCharge(context, charge, {
      kind: 'extended',
      firstDay: addDays(to, 1),
      lastDay,
      reason,
    });
  }),

  resume: changing(async (charge, { reason }, context) => {
    const pauses = pausesOf(await changesOf(context.db, [charge.id]));
    if (pauses.every(({ to }) => to < context.today)) throw new Refusal('现在没有暂停');
    await changeCharge(context, charge, { kind: 'resumed', firstDay: context.today, reason });
  }),

  /** A charge of its own at no price, so that nothing that was paid for is repriced. */
  async give({ chargeId, lessonNumber, reason: remark }, context) {
    const charge = await requireCharge(context.db, chargeId);
    requireOpenCharge(charge);
    if (charge.kind === 'timeCard') throw new Refusal('时段卡请用延期来赠送天数');
    const size = wholeSizeOf(charge.kind, lessonNumber);
    const gift = likeCharge(charge, size, context.today);
    return requireCharge(context.db, await grantCharge(context, gift, { origin: 'gift', remark }));
  },

  async restore({ chargeId, reason }, context) {
    const charge = await requireCharge(context.db, chargeId);
    if (charge.status !== 'forfeited') throw new Refusal('这笔收费没有转为收入');
    await refuseIfAnonymised(context.unruled, charge.studentId);
    const entry = {
      kind: 'forfeited',
      amount: -charge.forfeitedAmount,
      note: `撤销：${reason}`,
    } as const;
    await post(context, accountOf(charge), [entry]);
    await restore(context, charge, reason);
    return requireCharge(context.db, chargeId);
  },
};
