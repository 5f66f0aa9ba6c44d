import { formatFen, type Fen } from '@shared/platform';
import {
  extentOf,
  findUnmetCondition,
  quoteOrder,
  worthOf,
  type ChargeOrder,
  type Quote,
} from '@shared/money';
import { Refusal, type Context } from '@server/platform';
import type { ClassRow } from '@server/teaching';
import { discountsOf } from '../discounts/handlers';
import { bookOrder, type NewCharge, type NewOrder } from '../orders/book';

export interface Place {
  enrolmentId: string | null;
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
  const { named, reason } = await discountsOf(context, order).catch(Refusal.within('charge'));
  const unmet = findUnmetCondition(named, order.lessonNumber);
  if (unmet) throw Refusal.at(['charge', 'discountIds'], unmet);
  return {
    ...order,
    discountIds: null,
    discountAmount: worthOf(named, { ...order, lessonPrice }) + order.discountAmount,
    discountReason: reason,
  };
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

export function lessonsIn(
  { enrolmentId, studentId, target }: Place,
  { lessonNumber, chargeMode }: Record<'lessonNumber' | 'chargeMode', number>,
): NewCharge {
  return {
    studentId,
    kind: 'class',
    name: target.courseName,
    className: target.className,
    enrolmentId,
    classId: target.id,
    chargeMode,
    lessonNumber,
    lessonPrice: target.lessonPrice,
    receivableAmount: target.lessonPrice * lessonNumber,
    extent: extentOf(lessonNumber, target),
  };
}

/** An order of one class, at its present price, with its goods. */
export async function bookCharge(
  context: Context,
  place: Place,
  asked: ChargeOrder,
  kept: Pick<NewOrder, 'origin' | 'refundPolicy'> = {},
): Promise<Booking> {
  const { studentId, target } = place;
  const { order, quote } = await priceOrder(context, asked, target.lessonPrice);
  const { chargeIds, receiptId, warnings } = await bookOrder(context, {
    ...order,
    ...kept,
    campusId: target.schoolId,
    studentId,
    quote,
    charges: [{ ...lessonsIn(place, order), discountAmount: quote.discountAmount }],
    items: order.goods.map((goods) => ({ ...goods, studentId, kind: 'goods' })),
  }).catch(Refusal.within('charge'));
  return { chargeId: chargeIds[0] ?? '', receiptId, warnings };
}
