import type { AllocatedPayment, Quote } from '@shared/rules/charge';
import { requireCharge } from '../charges/view';
import { newId } from '../db/identifiers';
import type { Context } from '../http/handler';
import { businessDayAt } from '../ledger/business-day';
import { accountOf, post } from '../ledger/postings';
import { organisationNameOf } from '../organisation/campuses';

/** Money enters the ledger only here, so every payment has a receipt, a cashier and a day. */
export async function issueReceipt(
  context: Context,
  { chargeId, serialNumber, quote }: { chargeId: string; serialNumber: string; quote: Quote },
  payments: readonly AllocatedPayment[],
): Promise<string> {
  const { db, caller, now } = context;
  const receiptId = newId();
  const charge = await requireCharge(db, chargeId);
  const campusId = charge.schoolId;
  await db
    .insertInto('receipt')
    .values({
      id: receiptId,
      campusId,
      chargeId,
      serialNumber,
      cashierId: caller.id,
      businessDay: await businessDayAt(context, campusId),
      creditAmount: 0,
      dueAmount: quote.dueAmount,
      arrearsAmount: quote.arrearsAmount,
      organisationName: (await organisationNameOf(db)) ?? '',
      campusName: charge.schoolName,
      studentName: charge.studentName,
      className: charge.className,
      courseName: charge.courseName,
      cashierName: caller.realname,
      printCount: 0,
      createTime: now,
    })
    .execute();
  await post(
    context,
    accountOf(charge),
    payments.map((payment) => ({ ...payment, receiptId })),
  );
  return receiptId;
}
