// What an order of several lines comes to. The screen and the server both price it here.
import { sum, type Fen } from '@shared/platform';
import { priceOfGoods, quoteTotals, type Goods, type Quote, type Tender } from '../charges/quote';
import { discountsByLine, findUnmetConditionIn, type Discount } from '../discounts/rules';
import { chargeKinds, type ChargeKind, type ItemKind } from '../ledger/terms';

export interface BasketLine extends Goods {
  kind: ChargeKind | ItemKind;
}

export interface Basket {
  lines: readonly BasketLine[];
  named: readonly Discount[];
  discountAmount: Fen;
  creditAmount: Fen;
  payments: readonly Pick<Tender, 'amount'>[];
}

export const isTeaching = (kind: BasketLine['kind']): kind is ChargeKind => kind in chargeKinds;

/** `discounts` has one for each line. Only teaching is discounted. */
export function priceBasket(basket: Basket): { quote: Quote; discounts: Fen[]; unmet?: string } {
  const { lines, named, creditAmount } = basket;
  const totalOf = (test: (kind: BasketLine['kind']) => boolean): Fen =>
    sum(lines.filter(({ kind }) => test(kind)).map(priceOfGoods));
  const discountable = lines.map(({ kind, unitPrice, quantity }) => ({
    lessonPrice: isTeaching(kind) ? unitPrice : 0,
    lessonNumber: quantity,
    isClass: kind === 'class',
  }));
  const byHand = Math.min(basket.discountAmount, totalOf(isTeaching));
  const discounts = discountsByLine(discountable, named, byHand);
  const totals = {
    receivableAmount: totalOf(isTeaching),
    discountAmount: sum(discounts) + basket.discountAmount - byHand,
    goodsAmount: totalOf((kind) => kind === 'goods' || kind === 'fee'),
    storedAmount: totalOf((kind) => kind === 'stored' || kind === 'deposit'),
    creditAmount,
  };
  const unmet = findUnmetConditionIn(discountable, named);
  return { quote: quoteTotals(totals, basket.payments), discounts, unmet };
}
