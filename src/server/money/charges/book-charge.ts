import { formatFen, type Fen } from '@shared/platform';
import {
  excessesOf,
  findQuoteProblem,
  findUnmetCondition,
  quoteOrder,
  worthOf,
  type ChargeOrder,
  type ChargeOrigin,
  type Quote,
  type RefundPolicy,
} from '@shared/money';
import { can, newId, Refusal, type Context } from '@server/platform';
import type { ClassRow } from '@server/teaching';
import { discountsOnOffer } from '../discounts/handlers';
import { nextSerialNumber } from '../ledger/serial-numbers';
import { moneyRulesOf } from '../money-rules/handlers';
import { takePayment } from '../receipts/take-payment';
import { coverUnpaidLessons } from './ledger';

export interface Place {
  enrolmentId: string;
  studentId: string;
  target: ClassRow;
}

export interface Booking {
  chargeId: string;
  receiptId: string | null;
  warnings: string[];
}

/** The order with its named discounts worked into its amount and its reason. */
async function withDiscounts(
  context: Context,
  order: ChargeOrder,
  lessonPrice: Fen,
): Promise<ChargeOrder> {
  const ids = new Set(order.discountIds);
  if (ids.size === 0) return order;
  const named = (await discountsOnOffer(context)).filter(({ id }) => ids.has(id));
  const fault =
    named.length < ids.size
      ? '所选的优惠方案不存在，或不在有效期内'
      : findUnmetCondition(named, order.lessonNumber);
  if (fault) throw Refusal.at(['charge', 'discountIds'], fault);
  const reasons = [
    ...named.map(({ name }) => name),
    order.discountAmount > 0 && order.discountReason,
  ];
  return {
    ...order,
    discountIds: null,
    discountAmount: worthOf(named, { ...order, lessonPrice }) + order.discountAmount,
    discountReason: reasons.filter(Boolean).join('、'),
  };
}

function requireOverride({ caller }: Context, order: ChargeOrder, excesses: string[]): void {
  const what = excesses.join('；');
  if (!can(caller, 'charge:override'))
    throw Refusal.at(['charge', 'lessonNumber'], `${what}。请分次收费，或请校长办理`);
  if (!order.overrideReason)
    throw Refusal.at(['charge', 'overrideReason'], `${what}。请填写超限原因`);
}

/** Refuses an order that does not come to what the clerk told the family. */
export async function priceOrder(
  context: Context,
  asked: ChargeOrder,
  lessonPrice: Fen,
): Promise<{ order: ChargeOrder; quote: Quote }> {
  if ((asked.lessonPrice ?? lessonPrice) !== lessonPrice) {
    throw Refusal.at('classId', `课节单价已改为 ${formatFen(lessonPrice)} 元，请核对金额后再提交`);
  }
  const order = await withDiscounts(context, asked, lessonPrice);
  const quote = quoteOrder({ ...order, lessonPrice, creditAmount: order.creditAmount ?? 0 });
  const quoted = asked.dueAmount ?? quote.dueAmount;
  if (quoted !== quote.dueAmount) {
    throw Refusal.at(
      ['charge', 'discountIds'],
      `优惠方案有变动：刚才算的是 ${formatFen(quoted)} 元，现在是 ${formatFen(quote.dueAmount)} 元。请与家长核对后再提交`,
    );
  }
  return { order, quote };
}

export function requireSound(quote: Quote): void {
  const problem = findQuoteProblem(quote);
  if (problem) throw Refusal.at(['charge', problem.field], problem.message);
}

/** Books the charge at the class's present price, with its goods, and a receipt for what was paid. */
export async function bookCharge(
  context: Context,
  { enrolmentId, studentId, target }: Place,
  asked: ChargeOrder,
  origin: ChargeOrigin = 'sale',
  keptPolicy?: RefundPolicy,
): Promise<Booking> {
  const { db, caller, now } = context;
  const { lessonPrice, schoolId: campusId } = target;
  const { order, quote } = await priceOrder(context, asked, lessonPrice);
  requireSound(quote);

  const rules = await moneyRulesOf(db);
  const tuition = quote.dueAmount - quote.goodsAmount;
  const isSold = origin === 'sale' || quote.paidAmount > 0;
  const warnings = isSold ? excessesOf({ ...order, tuition }, target, rules) : [];
  if (warnings.length > 0 && rules.needsOverride) requireOverride(context, order, warnings);

  const chargeId = newId();
  const serialNumber = await nextSerialNumber(
    context,
    quote.paidAmount > 0 ? 'SF' : 'JZ',
    campusId,
  );
  const charge = {
    id: chargeId,
    campusId,
    enrolmentId,
    studentId,
    classId: target.id,
    serialNumber,
    origin,
    status: 'open' as const,
    chargeMode: order.chargeMode,
    lessonNumber: order.lessonNumber,
    lessonPrice,
    receivableAmount: quote.receivableAmount,
    discountAmount: quote.discountAmount,
    discountReason: quote.discountAmount > 0 ? order.discountReason : null,
    refundPolicy: keptPolicy ?? rules.refundPolicy,
    overrideReason: warnings.length > 0 ? order.overrideReason : null,
    remark: order.remark,
    cashierId: caller.id,
    createTime: now,
  };
  await db.insertInto('charge').values(charge).execute();
  const after = { ...charge, paidAmount: quote.paidAmount, excess: warnings.join('；') || null };
  context.changes.push({ table: 'charge', id: chargeId, campusId, before: null, after });

  const receiptId = await takePayment(
    context,
    { chargeId, serialNumber, quote },
    order.payments,
  ).catch(Refusal.within('charge'));
  for (const goods of order.goods) {
    await db
      .insertInto('sale')
      .values({ id: newId(), campusId, chargeId, receiptId, ...goods })
      .execute();
  }
  await coverUnpaidLessons(context, target.id, studentId);
  return { chargeId, receiptId, warnings };
}
