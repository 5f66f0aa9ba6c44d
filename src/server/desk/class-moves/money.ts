import { sum, type Fen } from '@shared/platform';
import { fillInTurn, shareTenders, type ChargeOrder, type Quote } from '@shared/money';
import { KEPT_DISCOUNT, type classMoves } from '@shared/desk';
import { Refusal, updateRows, type Context, type Parsed } from '@server/platform';
import type { ClassRow } from '@server/teaching';
import {
  accountOf,
  bookCharge,
  carry,
  closeCharge,
  creditAccount,
  priceOrder,
  requireAsQuoted,
  requireSound,
  type Booking,
  type Place,
} from '@server/money';
import { planMove, type Part, type Plan } from './plan';

type Asked = Pick<
  Parsed<typeof classMoves.change>,
  'charge' | 'residueLessonNumber' | 'carriedAmount'
>;

/** A new charge, and the old ones that go into it. */
interface Successor {
  parts: Part[];
  lessonPrice: Fen;
  order: ChargeOrder;
}

const usualOrder = ({ chargeMode, lessonNumber, discountAmount }: Plan): ChargeOrder => ({
  chargeMode,
  lessonNumber,
  discountAmount,
  discountReason: KEPT_DISCOUNT,
  goods: [],
  payments: [],
});

const isUsual = (order: ChargeOrder, plan: Plan): boolean =>
  order.lessonNumber === plan.lessonNumber && order.discountAmount === plan.discountAmount;

/** Each charge goes on by itself, with its own price, policy and money. Any more pays the oldest first. */
function oneForEach(plan: Plan, order: ChargeOrder, quote: Quote): Successor[] {
  const { parts } = plan;
  const ownMoney = fillInTurn(
    quote.creditAmount,
    parts.map(({ carriedAmount, tuition }) => Math.min(carriedAmount, tuition)),
  );
  const lessOf = (amounts: Fen[], taken: Fen[]): Fen[] =>
    amounts.map((amount, index) => amount - (taken[index] ?? 0));
  const tuitions = parts.map(({ tuition }) => tuition);
  const short = lessOf(tuitions, ownMoney);
  const unpaid = lessOf(short, fillInTurn(quote.creditAmount - sum(ownMoney), short));
  const credits = lessOf(tuitions, unpaid);
  const bills = unpaid.map((amount, index) => amount + (index === 0 ? quote.goodsAmount : 0));
  const tenders = shareTenders(order.payments, bills);
  return parts.map((part, index) => ({
    parts: [part],
    lessonPrice: part.lessonPrice,
    order: {
      ...order,
      chargeMode: order.chargeMode === plan.chargeMode ? part.chargeMode : order.chargeMode,
      lessonNumber: part.lessonNumber,
      discountAmount: part.discountAmount,
      creditAmount: credits[index],
      goods: index === 0 ? order.goods : [],
      payments: tenders[index] ?? [],
    },
  }));
}

async function successorsOf(
  context: Context,
  plan: Plan,
  asked: ChargeOrder,
  lessonPrice: Fen,
): Promise<Successor[]> {
  const priced = await priceOrder(context, asked, lessonPrice);
  const tuition = Math.max(0, priced.quote.dueAmount - priced.quote.goodsAmount);
  const creditAmount = asked.creditAmount ?? Math.min(plan.carriedAmount, tuition);
  const unquoted = { ...priced.order, creditAmount, lessonPrice: null, dueAmount: null };
  const { order, quote } = await priceOrder(context, unquoted, lessonPrice);
  requireSound(quote, ['charge']);
  return isUsual(order, plan)
    ? oneForEach(plan, order, quote)
    : [{ parts: plan.parts, lessonPrice, order }];
}

async function book(context: Context, next: Place, successor: Successor): Promise<Booking> {
  const { lessonPrice, order } = successor;
  const place = { ...next, target: { ...next.target, lessonPrice } };
  const sources = successor.parts.map(({ source }) => source);
  if (sources.length === 0) return bookCharge(context, place, order);
  const takesBack = sources.every(({ refundPolicy }) => refundPolicy === 'takeBackDiscount');
  const refundPolicy = takesBack ? 'takeBackDiscount' : 'proRata';
  const booking = await bookCharge(context, place, order, { origin: 'transfer', refundPolicy });
  const ids = sources.map(({ id }) => id);
  await updateRows(context.unruled, 'charge', { id: ids }, { nextChargeId: booking.chargeId });
  return booking;
}

/** What is left of the old class pays for the new one, by way of credit. Any surplus stays there. */
export async function moveMoney(
  context: Context,
  from: ClassRow,
  next: Place,
  asked: Asked,
): Promise<Booking[]> {
  const plan = await planMove(context, from, next);
  if (plan.whyBlocked) throw new Refusal(plan.whyBlocked);
  if ((asked.residueLessonNumber ?? plan.lessonNumber) !== plan.lessonNumber) {
    throw new Refusal(
      `原班现在剩 ${plan.lessonNumber} 节，不是刚才的 ${asked.residueLessonNumber} 节，请核对后再提交`,
    );
  }
  requireAsQuoted('原班剩余的学费', asked.carriedAmount, plan.carriedAmount);
  if (plan.parts.length === 0 && !asked.charge) return [];

  const { studentId, target } = next;
  const order = asked.charge ?? usualOrder(plan);
  const successors = await successorsOf(context, plan, order, target.lessonPrice);
  const [to, note] = [creditAccount(target.schoolId, studentId), `转到${target.className}`];
  for (const { source, carriedAmount } of plan.parts) {
    await carry(context, { from: accountOf(source), to }, { amount: carriedAmount, note });
    await closeCharge(context, source, 'transferred', note);
  }
  const bookings = [];
  for (const successor of successors) bookings.push(await book(context, next, successor));
  return bookings;
}
