import { formatFen, limits, sum, toFen, type Fen, type PayMethod } from '@shared/platform';

export interface Goods {
  unitPrice: Fen;
  quantity: number;
}

export interface Tender {
  amount: Fen;
  payMethod: PayMethod;
}

export interface Order {
  lessonPrice: Fen;
  lessonNumber: number;
  discountAmount: Fen;
  /** Taken from the student's credit. It pays for tuition only. */
  creditAmount: Fen;
  goods: readonly Goods[];
  payments: readonly Pick<Tender, 'amount'>[];
}

export interface Quote {
  receivableAmount: Fen;
  discountAmount: Fen;
  goodsAmount: Fen;
  dueAmount: Fen;
  creditAmount: Fen;
  paidAmount: Fen;
  arrearsAmount: Fen;
}

export function priceOfGoods({ unitPrice, quantity }: Goods): Fen {
  return unitPrice * quantity;
}

/** What an order comes to. The screen shows it as the clerk types, and the server books it. */
export function quoteOrder(order: Order): Quote {
  const { discountAmount, creditAmount } = order;
  const receivableAmount = order.lessonPrice * order.lessonNumber;
  const goodsAmount = sum(order.goods.map(priceOfGoods));
  const dueAmount = receivableAmount - discountAmount + goodsAmount;
  const paidAmount = sum(order.payments.map(({ amount }) => amount));
  const arrearsAmount = dueAmount - creditAmount - paidAmount;
  return {
    receivableAmount,
    discountAmount,
    goodsAmount,
    dueAmount,
    creditAmount,
    paidAmount,
    arrearsAmount,
  };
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
  if (quote.receivableAmount + quote.goodsAmount > toFen(limits.amountYuan)) {
    return { field: 'lessonNumber', message: `单笔收费不能超过 ${limits.amountYuan} 元` };
  }
  if (quote.discountAmount > quote.receivableAmount) {
    const tuition = formatFen(quote.receivableAmount);
    return { field: 'discountAmount', message: `优惠不能超过学费 ${tuition} 元` };
  }
  if (quote.creditAmount > quote.dueAmount - quote.goodsAmount) {
    const tuition = formatFen(quote.dueAmount - quote.goodsAmount);
    return { field: 'creditAmount', message: `余额最多抵学费 ${tuition} 元` };
  }
  if (quote.arrearsAmount < 0) {
    const due = formatFen(quote.dueAmount - quote.creditAmount);
    return { field: 'payments', message: `实收不能超过应收 ${due} 元` };
  }
  if (quote.paidAmount < quote.goodsAmount) {
    const goods = formatFen(quote.goodsAmount);
    return { field: 'payments', message: `教材费 ${goods} 元须当场付清` };
  }
  return undefined;
}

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

export interface AllocatedPayment extends Tender {
  kind: 'goods' | 'tuition';
}

/** Goods are handed over at once, so money pays for them first and arrears are always tuition. */
export function allocatePayments(tenders: readonly Tender[], goodsAmount: Fen): AllocatedPayment[] {
  let unpaidGoods = goodsAmount;
  return tenders
    .flatMap(({ amount, payMethod }): AllocatedPayment[] => {
      const forGoods = Math.min(amount, unpaidGoods);
      unpaidGoods -= forGoods;
      return [
        { kind: 'goods', amount: forGoods, payMethod },
        { kind: 'tuition', amount: amount - forGoods, payMethod },
      ];
    })
    .filter(({ amount }) => amount > 0);
}
