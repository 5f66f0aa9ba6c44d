import type { AllocatedPayment } from '@shared/rules/charge';
import { newId } from '../db/identifiers';
import type { Context } from '../http/handler';

/** Money enters the ledger only here, so every payment has a receipt, a cashier and a day. */
export async function issueReceipt(
  { db, caller, now, today }: Context,
  receipt: { campusId: string; chargeId: string; serialNumber: string },
  payments: readonly AllocatedPayment[],
): Promise<void> {
  const { campusId, chargeId } = receipt;
  const receiptId = newId();
  await db
    .insertInto('receipt')
    .values({
      ...receipt,
      id: receiptId,
      cashierId: caller.id,
      businessDay: today,
      printCount: 0,
      createTime: now,
    })
    .execute();
  await db
    .insertInto('payment')
    .values(payments.map((payment) => ({ ...payment, id: newId(), campusId, chargeId, receiptId })))
    .execute();
}
