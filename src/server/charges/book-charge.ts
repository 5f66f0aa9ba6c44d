import type { z } from '@shared/zod';
import type { ChargeOrder } from '@shared/contract/charges';
import { allocatePayments, findQuoteProblem, quoteOrder } from '@shared/rules/charge';
import { formatFen } from '@shared/rules/money';
import type { ClassRow } from '../classes/view';
import { newId, nextNumber } from '../db/identifiers';
import type { Context } from '../http/handler';
import { issueReceipt } from '../receipts/issue-receipt';
import { Refusal } from '../refusal';
import { coverUnpaidLessons } from './ledger';

interface Place {
  enrolmentId: string;
  studentId: string;
  target: ClassRow;
}

/** Books the charge at the class's present price, with its goods, and a receipt for what was paid. */
export async function bookCharge(
  context: Context,
  { enrolmentId, studentId, target }: Place,
  order: z.output<typeof ChargeOrder>,
): Promise<string> {
  const { db, caller, now } = context;
  const { lessonPrice, schoolId: campusId } = target;
  if ((order.lessonPrice ?? lessonPrice) !== lessonPrice) {
    throw Refusal.at('classId', `课节单价已改为 ${formatFen(lessonPrice)} 元，请核对金额后再提交`);
  }
  const quote = quoteOrder({ ...order, lessonPrice });
  const problem = findQuoteProblem(quote);
  if (problem) throw Refusal.at(['charge', problem.field], problem.message);

  const chargeId = newId();
  const serialNumber = await nextSerialNumber(context, campusId);
  const charge = {
    id: chargeId,
    campusId,
    enrolmentId,
    studentId,
    classId: target.id,
    serialNumber,
    chargeMode: order.chargeMode,
    lessonNumber: order.lessonNumber,
    lessonPrice,
    receivableAmount: quote.receivableAmount,
    discountAmount: quote.discountAmount,
    discountReason: quote.discountAmount > 0 ? order.discountReason : null,
    refundPolicy: 'proRata' as const,
    remark: order.remark,
    status: 'open' as const,
    cashierId: caller.id,
    createTime: now,
  };
  await db.insertInto('charge').values(charge).execute();
  context.changes.push({
    table: 'charge',
    id: chargeId,
    campusId,
    before: null,
    after: { ...charge, paidAmount: quote.paidAmount },
  });

  const payments = allocatePayments(order.payments, quote.goodsAmount);
  const receiptId =
    payments.length > 0
      ? await issueReceipt(context, { chargeId, serialNumber, quote }, payments)
      : null;
  for (const goods of order.goods) {
    await db
      .insertInto('sale')
      .values({ id: newId(), campusId, chargeId, receiptId, ...goods })
      .execute();
  }
  await coverUnpaidLessons(context, target.id, studentId);
  return chargeId;
}

/** `SF001-261225-0007`: the seventh charge of campus 001 on 25 December 2026. */
async function nextSerialNumber({ db, today }: Context, campusId: string): Promise<string> {
  const campus = await db
    .selectFrom('department')
    .select('code')
    .where('id', '=', campusId)
    .executeTakeFirstOrThrow();
  const series = `SF${campus.code}-${today.slice(2).replaceAll('-', '')}`;
  return `${series}-${String(await nextNumber(db, series)).padStart(4, '0')}`;
}
