import type { receipts } from '@shared/contract/receipts';
import { priceOfGoods } from '@shared/rules/charge';
import type { Handlers } from '../http/handler';
import { Refusal } from '../refusal';
import { takings } from './takings';

export const receiptHandlers: Handlers<typeof receipts> = {
  async get({ id }, { db }) {
    const receipt = await db
      .selectFrom('receipt')
      .innerJoin('charge', 'charge.id', 'receipt.chargeId')
      .innerJoin('student', 'student.id', 'charge.studentId')
      .selectAll('receipt')
      .select(['campusName as schoolName', 'student.no as studentNo', 'charge.remark'])
      .select(['chargeMode', 'lessonNumber', 'lessonPrice', 'receivableAmount'])
      .select(['discountAmount', 'discountReason'])
      .where('receipt.id', '=', id)
      .executeTakeFirst();
    if (!receipt) throw Refusal.missing('收据');

    const goods = await db
      .selectFrom('sale')
      .selectAll()
      .where('chargeId', '=', receipt.chargeId)
      .where('receiptId', '=', id)
      .orderBy('id')
      .execute();
    return {
      ...receipt,
      goods: goods.map((line) => ({ ...line, amount: priceOfGoods(line) })),
      payments: await takings(db).where('receiptId', '=', id).where('amount', '>', 0).execute(),
      paidAmount: receipt.dueAmount - receipt.arrearsAmount,
    };
  },

  async markPrinted({ id }, { db, changes }) {
    const receipt = await db
      .updateTable('receipt')
      .set((eb) => ({ printCount: eb('printCount', '+', 1) }))
      .where('id', '=', id)
      .returning(['campusId', 'printCount'])
      .executeTakeFirst();
    if (!receipt) throw Refusal.missing('收据');
    const { campusId, printCount } = receipt;
    changes.push({
      table: 'receipt',
      id,
      campusId,
      before: { printCount: printCount - 1 },
      after: { printCount },
    });
    return null;
  },
};
