import type { Fen } from '@shared/platform';
import { needsReversal, whyChargeReversal, type charges, type receipts } from '@shared/money';
import {
  can,
  Refusal,
  requireRow,
  rowsWith,
  updateRows,
  type Context,
  type Parsed,
  type Tables,
} from '@server/platform';
import { isDayClosed } from '../ledger/business-day';
import { accountOf, carry, creditAccount, post } from '../ledger/postings';
import { closeCharge, requireOpenCharge } from './close';
import { releaseLessons } from './ledger';
import { chargeView, posted, requireCharge, type ChargeRow } from './view';

function requireReversalRight({ caller }: Context, why: string | null): void {
  if (why && !can(caller, 'charge:reverse')) throw new Refusal(needsReversal(why));
}

/** A clerk voids only their own receipt, and only while its day is open. */
export async function whyReversalOf(
  { db, caller }: Context,
  receipt: Tables['receipt'],
): Promise<string | null> {
  if (await isDayClosed(db, receipt.campusId, receipt.businessDay))
    return `${receipt.businessDay} 已经日结`;
  return receipt.cashierId === caller.id ? null : `这是${receipt.cashierName}开的收据`;
}

/** On the receipt's own day while that is open, so that its cash counts right; afterwards, today. */
async function takeBack(
  context: Context,
  charge: ChargeRow,
  receipt: Tables['receipt'],
  reason: string,
): Promise<void> {
  const { db, changes } = context;
  const { id, campusId, businessDay, cashierId } = receipt;
  requireReversalRight(context, await whyReversalOf(context, receipt));
  const isClosed = await isDayClosed(db, campusId, businessDay);
  const taken = await rowsWith(db, 'posting', { receiptId: id })
    .select(['kind', 'amount', 'payMethod', 'receiptId'])
    .orderBy('id')
    .execute();
  const how = isClosed
    ? { note: `冲正：${reason}` }
    : { note: `作废：${reason}`, businessDay, cashierId };
  await post(
    context,
    accountOf(charge),
    taken.map((row) => ({ ...row, ...how, amount: -row.amount })),
  );
  const after = { voidReason: reason };
  await updateRows(db, 'receipt', { id }, after);
  changes.push({ table: 'receipt', id, campusId, before: { voidReason: null }, after });
}

function restoreCredit(context: Context, charge: ChargeRow, spent: Fen): Promise<void> {
  const accounts = {
    from: creditAccount(charge.schoolId, charge.studentId),
    to: accountOf(charge),
  };
  return carry(context, accounts, {
    amount: -spent,
    note: `${charge.serialNumber} 作废，退回余额`,
  });
}

export async function voidCharge(
  { chargeId, reason }: Parsed<typeof charges.void>,
  context: Context,
): Promise<ChargeRow> {
  const { db } = context;
  const charge = await requireCharge(db, chargeId);
  requireOpenCharge(charge);
  requireReversalRight(context, whyChargeReversal(charge));
  const standing = await rowsWith(db, 'receipt', { chargeId })
    .selectAll()
    .where('voidReason', 'is', null)
    .execute();
  for (const receipt of standing) await takeBack(context, charge, receipt, reason);

  const { opening, carriedIn } = await chargeView(db)
    .select([posted('opening').as('opening'), posted('carriedIn').as('carriedIn')])
    .where('charge.id', '=', chargeId)
    .executeTakeFirstOrThrow();
  await post(context, accountOf(charge), [
    { kind: 'opening', amount: -opening, note: `作废：${reason}` },
  ]);
  await restoreCredit(context, charge, carriedIn);
  await closeCharge(context, charge, 'voided', reason);
  await releaseLessons(context, charge);
  return requireCharge(db, chargeId);
}

export async function voidInstalment(
  { id, reason }: Parsed<typeof receipts.void>,
  context: Context,
): Promise<void> {
  const issued = context.db.selectFrom('receipt').selectAll();
  const receipt = await requireRow(context.db, issued, id, '收据');
  if (receipt.voidReason !== null) throw new Refusal('这张收据已经作废');
  const charge = await requireCharge(context.db, receipt.chargeId);
  if (receipt.serialNumber === charge.serialNumber)
    throw new Refusal('这是报名时的收据，请作废整笔收费');
  if (charge.status !== 'open') requireReversalRight(context, '这笔收费已经结算');
  await takeBack(context, charge, receipt, reason);
  await restoreCredit(context, charge, receipt.creditAmount);
}
