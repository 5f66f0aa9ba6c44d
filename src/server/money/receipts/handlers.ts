import type { Fen } from '@shared/platform';
import { priceOfGoods, type receipts } from '@shared/money';
import { Refusal, rowsWith, type Handlers, type Tables } from '@server/platform';
import { voidInstalment, whyReversalOf } from '../charges/void';
import { countPrint } from './count-print';
import { takings } from './takings';

export const paidOn = (receipt: Tables['receipt']): Fen =>
  receipt.dueAmount - receipt.creditAmount - receipt.arrearsAmount;

export const receiptHandlers: Handlers<typeof receipts> = {
  async get({ id }, { db }) {
    const receipt = await db
      .selectFrom('receipt')
      .innerJoin('charge', 'charge.id', 'receipt.chargeId')
      .innerJoin('student', 'student.id', 'charge.studentId')
      .selectAll('receipt')
      .select(['campusName as schoolName', 'student.no as studentNo', 'charge.remark'])
      .select(['chargeMode', 'lessonNumber', 'lessonPrice', 'receivableAmount'])
      .select(['discountAmount', 'discountReason', 'charge.serialNumber as chargeSerialNumber'])
      .where('receipt.id', '=', id)
      .executeTakeFirst();
    if (!receipt) throw Refusal.missing('收据');

    const goods = await rowsWith(db, 'sale', { chargeId: receipt.chargeId, receiptId: id })
      .selectAll()
      .orderBy('id')
      .execute();
    return {
      ...receipt,
      goods: goods.map((line) => ({ ...line, amount: priceOfGoods(line) })),
      payments: await takings(db).where('receiptId', '=', id).where('amount', '>', 0).execute(),
      paidAmount: paidOn(receipt),
    };
  },

  async ofCharge({ chargeId }, context) {
    const issued = await rowsWith(context.db, 'receipt', { chargeId })
      .selectAll()
      .orderBy('id')
      .execute();
    return Promise.all(
      issued.map(async (receipt) => ({
        ...receipt,
        paidAmount: paidOn(receipt),
        whyReversal: await whyReversalOf(context, receipt),
      })),
    );
  },

  void: voidInstalment,
  markPrinted: ({ id }, context) => countPrint(context, 'receipt', id),
};
