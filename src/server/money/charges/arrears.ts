// The three ways in which a debt ends.
import { sum } from '@shared/platform';
import { fillInTurn, quoteArrears, type charges } from '@shared/money';
import { Refusal, rowsWith, type Context, type Handlers, type Parsed } from '@server/platform';
import { requireStudent } from '@server/students';
import { requireClass } from '@server/teaching';
import { spendCredit } from '../ledger/credit';
import { accountOf, post } from '../ledger/postings';
import { requireAsQuoted, requireSound } from '../ledger/quoted';
import { takePayment } from '../receipts/take-payment';
import { bookCharge } from './book-charge';
import { closeCharge, whyUnsettled } from './close';
import { countUnpaidLessons, requireCharge, type ChargeRow } from './view';

function logChange(
  { changes }: Context,
  { id, schoolId }: ChargeRow,
  after: Record<string, number>,
): void {
  changes.push({ table: 'charge', id, campusId: schoolId, before: {}, after });
}

/** An instalment on one charge, or on all of an order's. */
export async function payOff(
  context: Context,
  bought: readonly ChargeRow[],
  { payments, creditAmount, dueAmount }: Omit<Parsed<typeof charges.payArrears>, 'chargeId'>,
): Promise<string | null> {
  const owing = bought.filter(({ arrearsAmount }) => arrearsAmount > 0);
  const [first] = owing;
  if (!first) throw new Refusal('这笔收费没有欠费，可能刚刚已经补缴');
  const arrears = sum(owing.map(({ arrearsAmount }) => arrearsAmount));
  requireAsQuoted('欠费', dueAmount, arrears);
  const quote = quoteArrears(arrears, { payments, creditAmount: creditAmount ?? 0 });
  requireSound(quote);
  if (quote.arrearsAmount === quote.dueAmount) throw Refusal.at('payments', '补缴金额须大于 0');
  logChange(context, first, { paidAmount: quote.paidAmount, creditAmount: quote.creditAmount });

  const bill = { orderId: first.orderId, campusId: first.schoolId, studentId: first.studentId };
  if (owing.length === 1) return takePayment(context, { ...bill, charges: owing, quote }, payments);
  // Voiding a receipt gives its credit back from one charge, so with several the credit is spent apart.
  const due = owing.map(({ arrearsAmount }) => arrearsAmount);
  const rest = [];
  for (const [at, charge] of owing.entries()) {
    const credited = fillInTurn(quote.creditAmount, due)[at] ?? 0;
    await spendCredit(context, bill.studentId, charge, credited);
    rest.push({ ...charge, arrearsAmount: charge.arrearsAmount - credited });
  }
  const cash = quoteArrears(arrears - quote.creditAmount, { payments, creditAmount: 0 });
  return takePayment(context, { ...bill, charges: rest, quote: cash }, payments);
}

export const arrearsHandlers: Pick<
  Handlers<typeof charges>,
  'payArrears' | 'payUnpaidLessons' | 'writeOff'
> = {
  async payArrears({ chargeId, ...paid }, context) {
    const charge = await requireCharge(context.db, chargeId);
    const receiptId = await payOff(context, [charge], paid);
    return { receiptId, charge: await requireCharge(context.db, chargeId) };
  },

  /** Unlike signing up, it takes no place, so it serves a student who has left or a class that is over. */
  async payUnpaidLessons({ studentId, classId, charge: order }, context) {
    const { db } = context;
    await requireStudent(db, studentId);
    const target = await requireClass(context, classId);
    const unpaid = await countUnpaidLessons(context.unruled, studentId, classId);
    const enrolment = await rowsWith(db, 'enrolment', { studentId, classId })
      .select('id')
      .orderBy('id', 'desc')
      .executeTakeFirst();
    if (order.lessonNumber > unpaid)
      throw Refusal.at(['charge', 'lessonNumber'], `该学员在这个班只有 ${unpaid} 节课未缴费`);
    const { chargeId, receiptId } = await bookCharge(
      context,
      { enrolmentId: enrolment?.id ?? null, studentId, target },
      order,
    );
    return { receiptId, charge: await requireCharge(db, chargeId) };
  },

  async writeOff({ chargeId, reason, owedAmount }, context) {
    const charge = await requireCharge(context.db, chargeId);
    if (charge.owedAmount === 0) throw new Refusal('已上的课都已付清，没有可以核销的欠款');
    requireAsQuoted('欠款', owedAmount, charge.owedAmount);
    if (charge.status === 'open') {
      const unsettled = charge.residueLessonNumber > 0 && (await whyUnsettled(context, charge));
      if (unsettled) throw new Refusal(unsettled);
      await closeCharge(context, charge, 'writtenOff', reason);
    }
    await post(context, accountOf(charge), [
      { kind: 'writtenOff', amount: charge.owedAmount, note: reason },
    ]);
    logChange(context, charge, { writtenOffAmount: charge.owedAmount });
    return requireCharge(context.db, chargeId);
  },
};
