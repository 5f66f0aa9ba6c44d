import { chargeStatuses, whyChargeReversal } from '@shared/money';
import { hasRow, Refusal, rowsWith, updateRows, type Context } from '@server/platform';
import { moveStockOf } from '../catalogue/stock';
import { closeCharge } from '../charges/close';
import { posted, type ChargeRow } from '../charges/view';
import { earnCard } from '../entitlements/cards';
import { repayLessons } from '../entitlements/lessons';
import { usesOfCharge } from '../entitlements/load';
import { creditOf } from '../ledger/balance';
import { accountOf, creditAccount, post } from '../ledger/postings';
import { receiptsOf } from '../receipts/handlers';
import { requireReversalRight, restoreCredit, voidReceipt, whyReversalOf } from '../receipts/void';
import type { ItemRow } from './items';
import { requireWholeOrder, type WholeOrder } from './view';

/** Voiding says that the order never was, which is too late once money has gone out on it. */
export function whyFinal({ voidReason, charges, items }: WholeOrder): string | null {
  const closed = charges.find(({ status }) => status !== 'open');
  if (closed) return `${closed.serialNumber} ${chargeStatuses[closed.status]}，不能再办理`;
  if (voidReason) return '这张订单已经作废';
  const hasPaidOut =
    charges.some((one) => one.cancelledSize + one.carriedOutAmount + one.writtenOffAmount > 0) ||
    items.some(({ returnedQuantity }) => returnedQuantity > 0);
  return hasPaidOut ? '这张订单已经办过退费或结转，不能作废' : null;
}

export async function whyOrderReversal(
  context: Context,
  order: WholeOrder,
): Promise<string | null> {
  const whys = [];
  for (const { id, origin } of order.charges)
    whys.push(whyChargeReversal(origin, (await usesOfCharge(context.db, id)).length > 0));
  for (const receipt of await receiptsOf(context.db, [order.id]))
    if (!receipt.voidReason) whys.push(await whyReversalOf(context, receipt));
  return whys.find(Boolean) ?? null;
}

async function voidItem(context: Context, item: ItemRow, reason: string): Promise<void> {
  const { campusId, studentId } = item;
  await post(context, creditAccount(campusId, studentId), [
    { kind: 'spent', amount: -item.creditAmount, note: `作废：${reason}` },
  ]);
  if (await hasRow(context.db, 'stockMove', { saleId: item.id }))
    await moveStockOf(context, item, 'returned', item.quantity);
}

async function voidCharge(context: Context, charge: ChargeRow, reason: string): Promise<void> {
  const { opening, carriedIn } = await rowsWith(context.db, 'charge', { id: charge.id })
    .select([posted('opening').as('opening'), posted('carriedIn').as('carriedIn')])
    .executeTakeFirstOrThrow();
  await post(context, accountOf(charge), [
    { kind: 'opening', amount: -opening, note: `作废：${reason}` },
  ]);
  await restoreCredit(context, charge, carriedIn);
  await closeCharge(context, charge, 'voided', reason);
  if (charge.kind === 'timeCard') await earnCard(context, charge.id);
}

export async function voidOrder(context: Context, id: string, voidReason: string): Promise<void> {
  const { db, unruled } = context;
  const order = await requireWholeOrder(db, id);
  const final = whyFinal(order);
  if (final) throw new Refusal(final);
  requireReversalRight(context, await whyOrderReversal(context, order));

  for (const receipt of await receiptsOf(db, [id]))
    if (!receipt.voidReason) await voidReceipt(context, receipt, voidReason);
  for (const item of order.items) await voidItem(context, item, voidReason);
  for (const charge of order.charges) await voidCharge(context, charge, voidReason);
  // Only now, or one of them would take over the lessons that another lets go of.
  for (const charge of order.charges)
    await repayLessons(context, await usesOfCharge(db, charge.id));
  for (const { campusId, studentId } of order.items)
    if ((await creditOf(unruled, campusId, studentId)) < 0)
      throw new Refusal('这笔储值或定金已经用掉或退还，不能作废');

  const [campusId, after] = [order.campusId, { voidReason }];
  await updateRows(db, 'saleOrder', { id }, after);
  context.changes.push({ table: 'saleOrder', id, campusId, before: { voidReason: null }, after });
}
