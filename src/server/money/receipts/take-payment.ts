import { allocatePayments, type Quote, type Tender } from '@shared/money';
import { newId, organisationNameOf, type Context } from '@server/platform';
import { requireCharge } from '../charges/view';
import { businessDayAt } from '../ledger/business-day';
import { spendCredit } from '../ledger/credit';
import { accountOf, post } from '../ledger/postings';
import { nextSerialNumber } from '../ledger/serial-numbers';

interface Bill {
  chargeId: string;
  /** The charge's own, for its first receipt. */
  serialNumber?: string;
  quote: Quote;
}

/** Cash enters the ledger only here, so all of it has a receipt. Null if none changed hands. */
export async function takePayment(
  context: Context,
  { chargeId, serialNumber, quote }: Bill,
  tenders: readonly Tender[],
): Promise<string | null> {
  const { db, caller, now } = context;
  const charge = await requireCharge(db, chargeId);
  const campusId = charge.schoolId;
  await spendCredit(
    context,
    accountOf(charge),
    quote.creditAmount,
    `抵 ${charge.serialNumber} 的学费`,
  );
  const payments = allocatePayments(tenders, quote.goodsAmount);
  if (payments.length === 0) return null;

  const receiptId = newId();
  await db
    .insertInto('receipt')
    .values({
      id: receiptId,
      campusId,
      chargeId,
      serialNumber: serialNumber ?? (await nextSerialNumber(context, 'SF', campusId)),
      cashierId: caller.id,
      businessDay: await businessDayAt(context, campusId),
      dueAmount: quote.dueAmount,
      creditAmount: quote.creditAmount,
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
