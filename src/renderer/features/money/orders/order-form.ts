// What a form that takes money holds while it is being typed, and what that comes to.
import { toFen, toYuan, type Fen, type FieldError, type PayMethod } from '@shared/platform';
import type { Class } from '@shared/teaching';
import {
  findQuoteProblem,
  quoteOrder,
  worthOf,
  type NamedDiscount,
  type Quote,
} from '@shared/money';
import { numberIn, type Typed } from '@kit/controls';

export type TypedPayments = { amount?: Typed; payMethod?: PayMethod }[];

export interface OrderValues {
  chargeMode?: number;
  lessonNumber?: Typed;
  discountIds?: string[];
  discountAmount?: Typed;
  discountReason?: string;
  creditAmount?: Typed;
  goods: { name?: string; unitPrice?: Typed; quantity?: Typed }[];
  payments: TypedPayments;
  overrideReason?: string;
  remark?: string;
}

export const emptyOrder: OrderValues = { goods: [], payments: [{}] };

export interface Pricing {
  target: Class | undefined;
  offers: readonly NamedDiscount[];
}

export const fenIn = (value: Typed): Fen => toFen(numberIn(value) ?? 0);
const countIn = (value: Typed): number => Math.trunc(numberIn(value) ?? 0);

/** Anything unreadable counts as nothing here; the form questions it on its own field. */
export function quoteOf(order: OrderValues, { target, offers }: Pricing): Quote {
  const purchase = {
    lessonPrice: fenIn(target?.lessonPrice),
    lessonNumber: countIn(order.lessonNumber),
  };
  const named = offers
    .filter(({ id }) => order.discountIds?.includes(id))
    .map((offer) => ({ ...offer, amountOff: fenIn(offer.amountOff) }));
  return quoteOrder({
    ...purchase,
    discountAmount: worthOf(named, purchase) + fenIn(order.discountAmount),
    creditAmount: fenIn(order.creditAmount),
    goods: order.goods.map((line) => ({
      unitPrice: fenIn(line.unitPrice),
      quantity: countIn(line.quantity),
    })),
    payments: order.payments.map((line) => ({ amount: fenIn(line.amount) })),
  });
}

export function faultsOf(order: OrderValues, pricing: Pricing): FieldError[] {
  const problem = pricing.target && findQuoteProblem(quoteOf(order, pricing));
  return problem ? [{ path: ['charge', problem.field], message: problem.message }] : [];
}

/** An order that cannot be booked has none: its fault belongs at a field that the clerk can see. */
const quotedTotal = (quote: Quote): number | null =>
  findQuoteProblem(quote) || quote.dueAmount < 0 ? null : toYuan(quote.dueAmount);

/** Nobody is asked how they paid nothing. */
export function toTenders(payments: TypedPayments): TypedPayments {
  return payments.every(({ amount }) => numberIn(amount) === 0) ? [] : payments;
}

/** With the price and the total on the screen, so that the server books those or nothing. */
export function toOrder(order: OrderValues, pricing: Pricing): object {
  return {
    ...order,
    // One that has been withdrawn has no button left to untick it with.
    discountIds: order.discountIds?.filter((id) => pricing.offers.some((one) => one.id === id)),
    lessonPrice: pricing.target?.lessonPrice,
    dueAmount: quotedTotal(quoteOf(order, pricing)),
    creditAmount: order.creditAmount || 0,
    payments: toTenders(order.payments),
  };
}
