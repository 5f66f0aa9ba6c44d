import { KEPT_DISCOUNT, type ChangePreview } from '@shared/contract/class-moves';
import type { ChargeOrder } from '@shared/contract/orders';
import { sum } from '@shared/rules/money';
import { carryOf, refundableOf } from '@shared/rules/refund';
import { bookCharge, withDiscounts, type Booking, type Place } from '../charges/book-charge';
import { closeCharge, whyUnsettled } from '../charges/close';
import { openChargesIn, type ChargeRow } from '../charges/view';
import type { ClassRow } from '../classes/view';
import type { Context } from '../http/handler';
import { accountOf, carry, creditAccount } from '../ledger/postings';
import { Refusal } from '../refusal';

type Plan = ChangePreview & { charges: ChargeRow[] };

export async function planMove(
  context: Context,
  from: ClassRow,
  { studentId, target }: Omit<Place, 'enrolmentId'>,
): Promise<Plan> {
  const open = await openChargesIn(context.db, from.id, studentId);
  const charges = open.filter(({ residueLessonNumber }) => residueLessonNumber > 0);
  const whyBlocked = charges[0] ? await whyUnsettled(context, charges[0]) : null;
  return { ...carryOf(charges, target.lessonPrice), charges, whyBlocked };
}

/** Into the student's credit at the new campus, less whatever is owed on these same charges. */
async function closeAll(
  context: Context,
  { charges }: Plan,
  { studentId, target }: Place,
): Promise<void> {
  const credit = creditAccount(target.schoolId, studentId);
  const note = `转到${target.className}`;
  let held = sum(charges.map(({ residueAmount }) => refundableOf(residueAmount)));
  for (const charge of charges) {
    const [own, owed] = [accountOf(charge), Math.min(held, charge.owedAmount)];
    await carry(
      context,
      { from: own, to: credit },
      { amount: refundableOf(charge.residueAmount), note },
    );
    await carry(context, { from: credit, to: own }, { amount: owed, note: '转班时结清欠款' });
    held -= owed;
    await closeCharge(context, charge, 'transferred', note);
  }
}

/** What is left of the old class pays for the new one. Any surplus stays as credit. */
export async function moveMoney(
  context: Context,
  from: ClassRow,
  next: Place,
  asked: ChargeOrder | null | undefined,
): Promise<Booking | undefined> {
  const plan = await planMove(context, from, next);
  if (plan.whyBlocked) throw new Refusal(plan.whyBlocked);
  if (plan.charges.length === 0 && !asked) return undefined;
  await closeAll(context, plan, next);

  const { chargeMode, lessonPrice } = next.target;
  const { lessonNumber, discountAmount } = plan;
  const usual = {
    chargeMode,
    lessonNumber,
    discountAmount,
    discountReason: KEPT_DISCOUNT,
    goods: [],
    payments: [],
  };
  const order = await withDiscounts(context, asked ?? usual, lessonPrice);
  const tuition = Math.max(0, order.lessonNumber * lessonPrice - order.discountAmount);
  const creditAmount = order.creditAmount ?? Math.min(plan.carriedAmount, tuition);
  return bookCharge(context, next, { ...order, creditAmount }, 'transfer');
}
