// Money that was taken against a provisional slip gets its order and its receipt.
import { sql } from 'kysely';
import { epochOf, formatFen, MINUTE_MS, timestampOf } from '@shared/platform';
import type { Deed, OrderLine } from '@shared/desk';
import { hasPhone, Refusal, rowsWith, sumAs, type Context } from '@server/platform';
import { isDayClosed, payOff, requireWholeOrder } from '@server/money';
import { addOrder } from '../sign-up/checkout';

type Payment = Deed<'payment'>;

export const VOIDED = '前台已作废：';

/** A clerk whose screen got no answer takes the money again offline, within about this long. */
const SECOND_TRY_MS = 20 * MINUTE_MS;

/** A child who paid twice in one outage was new only the first time. */
async function payerOf({ db, caller }: Context, payment: Payment): Promise<string | undefined> {
  const { studentId, student } = payment;
  if (!student) return studentId ?? undefined;
  const known = await rowsWith(db, 'student', { name: student.name })
    .select('id')
    .where(hasPhone('student', [student.phone], caller))
    .orderBy('id')
    .executeTakeFirst();
  return known?.id;
}

/** What only a person can decide. */
export async function requireUndoubted(
  payment: Payment,
  context: Context,
  campusId: string,
): Promise<void> {
  const { unruled: db, now, today } = context;
  if (payment.voidReason) throw new Refusal(VOIDED + payment.voidReason);
  if (await isDayClosed(db, campusId, today)) throw new Refusal(`${today} 已经日结`);
  const studentId = await payerOf(context, payment);
  const receipts = await db
    .selectFrom('posting')
    .innerJoin('receipt', 'receipt.id', 'posting.receiptId')
    .leftJoin('offlineEntry', 'offlineEntry.receiptId', 'receipt.id')
    .select(['receipt.serialNumber', sumAs('paid', sql.ref('posting.amount'))])
    .where('posting.studentId', '=', studentId ?? '')
    .where('posting.payMethod', 'is not', null)
    .where('receipt.createTime', '>=', timestampOf(epochOf(now) - SECOND_TRY_MS))
    .where('offlineEntry.id', 'is', null)
    .groupBy('receipt.serialNumber')
    .execute();
  const alike = receipts.find(({ paid }) => paid === payment.amount);
  if (alike)
    throw new Refusal(
      `可能与收据 ${alike.serialNumber} 是同一笔钱：同一学员，也是 ${formatFen(alike.paid)} 元`,
    );
}

function lineOf({ purpose, targetId, lessonNumber, amount }: Payment): OrderLine {
  if (purpose === 'class') return { clazzId: targetId, lessonNumber, renew: true };
  return purpose === 'pack' ? { productId: targetId } : { topUp: 'stored', unitPrice: amount };
}

export async function applyPayment(
  payment: Payment,
  context: Context,
  campusId: string,
): Promise<{ studentId: string; receiptId: string | null }> {
  const { purpose, targetId, amount, payMethod, tradeNo, slipNo, dueAmount } = payment;
  const payments = [{ amount, payMethod, tradeNo }];
  if (purpose === 'arrears') {
    const studentId = payment.studentId ?? '';
    const { charges } = await requireWholeOrder(context.db, targetId ?? '');
    // Siblings may share an order, and the slip is for one of them.
    const own = charges.filter((charge) => charge.studentId === studentId);
    return { studentId, receiptId: await payOff(context, own, { payments }) };
  }
  const studentId = await payerOf(context, payment);
  return addOrder(
    {
      studentId,
      student: studentId ? null : payment.student,
      schoolId: campusId,
      lines: [lineOf(payment)],
      payments,
      dueAmount,
      creditAmount: 0,
      remark: [`临时收据 ${slipNo}`, payment.remark].filter(Boolean).join('，'),
      overrideReason: '服务器断开时已经收款',
    },
    context,
  );
}
