import type { receipts } from '@shared/contract/receipts';
import { priceOfGoods, quoteOrder } from '@shared/rules/charge';
import { requireCharge } from '../charges/view';
import type { Handlers } from '../http/handler';
import { organisationNameOf } from '../organisation/campuses';
import { Refusal } from '../refusal';
import { takings } from './takings';

export const receiptHandlers: Handlers<typeof receipts> = {
  async get({ id }, { db }) {
    const receipt = await db
      .selectFrom('receipt')
      .innerJoin('account', 'account.id', 'receipt.cashierId')
      .selectAll('receipt')
      .select('account.realname as cashierName')
      .where('receipt.id', '=', id)
      .executeTakeFirst();
    if (!receipt) throw Refusal.missing('收据');

    const charge = await requireCharge(db, receipt.chargeId);
    const goods = await db
      .selectFrom('sale')
      .selectAll()
      .where('chargeId', '=', charge.id)
      .orderBy('id')
      .execute();
    const payments = await takings(db).where('receipt.id', '=', id).execute();
    const { dueAmount, paidAmount } = quoteOrder({ ...charge, goods, payments });
    return {
      ...receipt,
      organisationName: (await organisationNameOf(db)) ?? '',
      charge,
      goods: goods.map((line) => ({ ...line, amount: priceOfGoods(line) })),
      payments,
      dueAmount,
      paidAmount,
    };
  },

  async markPrinted({ id }, { db }) {
    const { numUpdatedRows } = await db
      .updateTable('receipt')
      .set((eb) => ({ printCount: eb('printCount', '+', 1) }))
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw Refusal.missing('收据');
    return null;
  },
};
