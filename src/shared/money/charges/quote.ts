import { formatFen, limits, sum, toFen, type Fen, type PayMethod } from '@shared/platform';

export interface Goods {
  unitPrice: Fen;
  quantity: number;
}

export interface Tender {
  amount: Fen;
  payMethod: PayMethod;
  tradeNo?: string | null;
}

export interface Order {
  lessonPrice: Fen;
  lessonNumber: number;
  discountAmount: Fen;
  /** Taken from the family's credit. */
  creditAmount: Fen;
  goods: readonly Goods[];
  payments: readonly Pick<Tender, 'amount'>[];
}

export interface Quote {
  receivableAmount: Fen;
  discountAmount: Fen;
  /** With fees. */
  goodsAmount: Fen;
  /** Stored value and deposits. */
  storedAmount: Fen;
  dueAmount: Fen;
  creditAmount: Fen;
  paidAmount: Fen;
  arrearsAmount: Fen;
}

export function priceOfGoods({ unitPrice, quantity }: Goods): Fen {
  return unitPrice * quantity;
}

type Totals = Omit<Quote, 'dueAmount' | 'paidAmount' | 'arrearsAmount'>;

/** What an order comes to. The screen shows it as the clerk types, and the server books it. */
export function quoteTotals(totals: Totals, payments: Order['payments']): Quote {
  const { receivableAmount, discountAmount, goodsAmount, storedAmount, creditAmount } = totals;
  const dueAmount = receivableAmount - discountAmount + goodsAmount + storedAmount;
  const paidAmount = sum(payments.map(({ amount }) => amount));
  return { ...totals, dueAmount, paidAmount, arrearsAmount: dueAmount - creditAmount - paidAmount };
}

/** An order of one class. */
export function quoteOrder({ discountAmount, creditAmount, ...order }: Order): Quote {
  const receivableAmount = order.lessonPrice * order.lessonNumber;
  const goodsAmount = sum(order.goods.map(priceOfGoods));
  return quoteTotals(
    { receivableAmount, discountAmount, goodsAmount, storedAmount: 0, creditAmount },
    order.payments,
  );
}

/** Paying off arrears is an order of one item, at what is still due. */
export function quoteArrears(due: Fen, paid: Pick<Order, 'creditAmount' | 'payments'>): Quote {
  return quoteOrder({ ...paid, lessonPrice: due, lessonNumber: 1, discountAmount: 0, goods: [] });
}

export interface QuoteProblem {
  field: 'lessonNumber' | 'discountAmount' | 'creditAmount' | 'payments';
  message: string;
}

export function findQuoteProblem(quote: Quote): QuoteProblem | undefined {
  if (quote.dueAmount + quote.discountAmount > toFen(limits.amountYuan)) {
    return { field: 'lessonNumber', message: `单笔收费不能超过 ${limits.amountYuan} 元` };
  }
  if (quote.discountAmount > quote.receivableAmount) {
    const tuition = formatFen(quote.receivableAmount);
    return { field: 'discountAmount', message: `优惠不能超过学费 ${tuition} 元` };
  }
  if (quote.creditAmount > quote.dueAmount - quote.storedAmount) {
    const most = formatFen(quote.dueAmount - quote.storedAmount);
    return { field: 'creditAmount', message: `余额最多抵 ${most} 元` };
  }
  if (quote.arrearsAmount < 0) {
    const due = formatFen(quote.dueAmount - quote.creditAmount);
    return { field: 'payments', message: `实收不能超过应收 ${due} 元` };
  }
  if (quote.paidAmount < quote.storedAmount) {
    const stored = formatFen(quote.storedAmount);
    return { field: 'payments', message: `储值和定金 ${stored} 元须当场付清` };
  }
  if (quote.paidAmount + quote.creditAmount < quote.goodsAmount + quote.storedAmount) {
    const goods = formatFen(quote.goodsAmount);
    return { field: 'payments', message: `教材费 ${goods} 元须当场付清` };
  }
  return undefined;
}

/** Cash goes to top-ups and then to goods, which are never left owing. Credit meets any shortfall. */
export const creditForGoods = (quote: Quote): Fen =>
  Math.max(0, quote.storedAmount + quote.goodsAmount - quote.paidAmount);

/** Shares `amount` out over `ceilings`, filling each before the next. */
export function fillInTurn(amount: Fen, ceilings: readonly Fen[]): Fen[] {
  return ceilings.map((ceiling, index) =>
    Math.max(0, Math.min(ceiling, amount - sum(ceilings.slice(0, index)))),
  );
}

/** The tenders that go to each of several bills, the first bill first. */
export function shareTenders(tenders: readonly Tender[], bills: readonly Fen[]): Tender[][] {
  const amounts = tenders.map(({ amount }) => amount);
  const upTo = (count: number): Fen[] => fillInTurn(sum(bills.slice(0, count)), amounts);
  return bills.map((_bill, index) => {
    const [before, after] = [upTo(index), upTo(index + 1)];
    return tenders
      .map((tender, at) => ({ ...tender, amount: (after[at] ?? 0) - (before[at] ?? 0) }))
      .filter(({ amount }) => amount > 0);
  });
}

/** In proportion to `weights`, by largest remainder, so that the shares add up to the fen. */
export function shareOut(amount: Fen, weights: readonly Fen[]): Fen[] {
  const total = BigInt(sum(weights) || 1);
  const parts = weights.map((weight) => BigInt(amount) * BigInt(weight));
  const shares = parts.map((part) => Number(part / total));
  const roundedUp = parts
    .map((part, at) => ({ at, remainder: Number(part % total) }))
    .toSorted((one, other) => other.remainder - one.remainder)
    .slice(0, amount - sum(shares));
  return shares.map((share, index) => share + Number(roundedUp.some(({ at }) => at === index)));
}
