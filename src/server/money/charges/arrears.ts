// The three ways in which a debt ends.
import { findQuoteProblem, quoteArrears, type charges } from '@shared/money';
import { Refusal, rowsWith, type Context, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { requireClass } from '@server/teaching';
import { accountOf, post } from '../ledger/postings';
import { requireAsQuoted } from '../ledger/quoted';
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

export const arrearsHandlers: Pick<
  Handlers<typeof charges>,
  'payArrears' | 'payUnpaidLessons' | 'writeOff'
> = {
  async payArrears({ chargeId, payments, creditAmount, dueAmount }, context) {
    const charge = await requireCharge(context.db, chargeId);
    if (charge.arrearsAmount === 0) throw new Refusal('这笔收费没有欠费，可能刚刚已经补缴');
    requireAsQuoted('欠费', dueAmount, charge.arrearsAmount);
    const quote = quoteArrears(charge.arrearsAmount, { payments, creditAmount: creditAmount ?? 0 });
    const problem = findQuoteProblem(quote);
    if (problem) throw Refusal.at(problem.field, problem.message);
    if (quote.arrearsAmount === quote.dueAmount) throw Refusal.at('payments', '补缴金额须大于 0');
    const receiptId = await takePayment(context, { chargeId, quote }, payments);
    logChange(context, charge, { paidAmount: quote.paidAmount, creditAmount: quote.creditAmount });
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
    if (!enrolment || order.lessonNumber > unpaid)
      throw Refusal.at(['charge', 'lessonNumber'], `该学员在这个班只有 ${unpaid} 节课未缴费`);
    const { chargeId, receiptId } = await bookCharge(
      context,
      { enrolmentId: enrolment.id, studentId, target },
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
