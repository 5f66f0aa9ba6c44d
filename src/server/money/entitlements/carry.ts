// What is left can always move: to the family's credit, from which any order can be paid, or to a sibling.
import { daysBetween, z, type Fen } from '@shared/platform';
import { Carrying, CarryPreview, entitlements, freedBy, priceOfLast, scaleOf } from '@shared/money';
import { foresee, Refusal, type Context, type Parsed } from '@server/platform';
import { familyOf, refuseIfArchived, requireStudent } from '@server/students';
import { requireOpenCharge, whyUnsettled } from '../charges/close';
import { requireCharge, type ChargeRow } from '../charges/view';
import { accountOf, carry, creditAccount, type Account } from '../ledger/postings';
import { requireAsQuoted } from '../ledger/quoted';
import { grantCharge, type NewCharge } from '../orders/book';
import { endRequest } from '../refund-requests/live';
import { giveUp, sizeOf } from './changes';

type Plan = z.input<typeof CarryPreview> & { charge: ChargeRow; size: number };

export async function planCarry(context: Context, asked: Carrying): Promise<Plan> {
  const charge = await requireCharge(context.db, asked.chargeId);
  requireOpenCharge(charge);
  const size = sizeOf(charge, asked.lessonNumber);
  const carriedAmount = freedBy(charge, size);
  const cancelledArrearsAmount = priceOfLast(charge, size) - carriedAmount;
  return {
    charge,
    size,
    lessonNumber: size / scaleOf(charge.kind),
    carriedAmount,
    cancelledArrearsAmount,
    stayingArrearsAmount: charge.arrearsAmount - cancelledArrearsAmount,
    whyBlocked:
      size === 0 ? '这笔收费的课已经上完，没有可以转出的' : await whyUnsettled(context, charge),
  };
}

async function takeOut(context: Context, asked: Carrying, reason: string): Promise<Plan> {
  const plan = await planCarry(context, asked);
  const { charge, size, whyBlocked } = plan;
  if (whyBlocked) throw new Refusal(whyBlocked);
  requireAsQuoted('可转出的金额', asked.carriedAmount, plan.carriedAmount);
  await foresee(context, () => ({
    title: '退费申请会随之撤回',
    affected: charge.requestStatus ? [{ text: `${charge.studentName}：${charge.className}` }] : [],
  }));
  await endRequest(context, accountOf(charge), 'withdrawn');
  await giveUp(context, charge, { kind: 'carried', size, reason });
  return plan;
}

/** The credit may be at another campus, or a sibling's. Gives the amount. */
export async function carryToCredit(
  context: Context,
  asked: Carrying,
  note: string,
  to?: Account,
): Promise<Fen> {
  const { charge, carriedAmount: amount } = await takeOut(context, asked, note);
  const accounts = {
    from: accountOf(charge),
    to: to ?? creditAccount(charge.schoolId, charge.studentId),
  };
  await carry(context, accounts, { amount, note });
  return amount;
}

/** A new charge with the same scope, that lasts as long. */
export function likeCharge(
  charge: ChargeRow,
  size: number,
  today: string,
): NewCharge & { campusId: string } {
  const { kind, name, studentId, enrolmentId, classId, productId, courseIds, campusIds } = charge;
  const { chargeMode, endDate, validDays, startsOnUse } = charge;
  if (endDate && endDate < today) throw new Refusal(`“${name}”已于 ${endDate} 到期，请先延期`);
  const validity = endDate
    ? { startDate: today, endDate, validDays: daysBetween(today, endDate) + 1 }
    : { validDays, startsOnUse };
  return {
    kind,
    name,
    studentId,
    enrolmentId,
    classId,
    productId,
    courseIds,
    campusIds,
    chargeMode,
    ...validity,
    campusId: charge.schoolId,
    isShared: charge.isShared ? 1 : 0,
    lessonNumber: size,
    lessonPrice: 0,
    receivableAmount: 0,
  };
}

/** The 课时 keep their price, and what is unpaid of it goes with them. */
export async function handOver(
  { studentId, reason, ...asked }: Parsed<typeof entitlements.handOver>,
  context: Context,
): Promise<ChargeRow> {
  const { db, unruled, today } = context;
  const { kind, studentId: ownerId } = await requireCharge(db, asked.chargeId);
  if (kind !== 'pack') throw new Refusal('只有课时包能直接转让。其他的请在给兄弟姐妹开单时结转');
  const { name } = await requireStudent(db, studentId);
  await refuseIfArchived(unruled, studentId);
  if (!(await familyOf(db, ownerId)).slice(1).includes(studentId))
    throw Refusal.at('studentId', '只能转让给同一家庭的其他孩子');

  const {
    charge,
    size,
    carriedAmount: amount,
  } = await takeOut(context, asked, `转让给${name}：${reason}`);
  const moved = {
    ...likeCharge(charge, size, today),
    studentId,
    lessonPrice: charge.lessonPrice,
    receivableAmount: priceOfLast(charge, size),
  };
  const note = `${charge.studentName}转让给${name}`;
  const { refundPolicy } = charge;
  const chargeId = await grantCharge(context, moved, {
    origin: 'handOver',
    refundPolicy,
    remark: note,
  });
  const from = accountOf(charge);
  await carry(context, { from, to: { ...from, studentId, chargeId } }, { amount, note });
  return requireCharge(db, chargeId);
}
