import { addDays, formatFen } from '@shared/platform';
import { describeSize } from '@shared/money';
import type { Context } from '@server/platform';
import { productsOnSale, type ChargeRow, type ProductRow } from '@server/money';
import { isPurchase, type Repeat } from './repeat';

/** Of one. A card with dates of its own has no such size. */
const sizeOf = ({ kind, units, giftUnits, validDays, endDate }: ProductRow): number =>
  kind === 'pack' ? (units ?? 0) + (giftUnits ?? 0) : endDate ? 0 : (validDays ?? 0);

/** A charge keeps its size and its price, and not how many were bought. One of the two usually still tells. */
function quantityIn({ size, receivableAmount }: ChargeRow, product: ProductRow): number {
  const guesses = [size / sizeOf(product), receivableAmount / product.price];
  return guesses.find((guess) => Number.isInteger(guess) && guess > 0) ?? 1;
}

/** So that a new card does not run beside those that are held. */
function dayAfterCards(history: readonly ChargeRow[], today: string): string | null {
  const lastDay = history
    .flatMap(({ kind, status, endDate }) =>
      kind === 'timeCard' && status === 'open' ? (endDate ?? []) : [],
    )
    .toSorted()
    .at(-1);
  return lastDay && lastDay >= today ? addDays(lastDay, 1) : null;
}

const chooseAnother = (why: string): Repeat<'product'> => ({
  product: null,
  differences: [`${why}，请在“加购”里另选`],
});

export async function repeatProduct(
  context: Context,
  last: ChargeRow,
  history: readonly ChargeRow[],
  campusId: string,
): Promise<Repeat<'product'>> {
  const { name, kind, size, productId, receivableAmount } = last;
  if (!productId) return chooseAnother(`“${name}”不是商品目录里的`);
  const product = (await productsOnSale(context, campusId)).find(({ id }) => id === productId);
  if (!product) return chooseAnother(`“${name}”已停售，或不在本校区出售`);
  const startDate = dayAfterCards(history, context.today);
  if (startDate && product.endDate && product.endDate < startDate)
    return chooseAnother(`“${name}”只到 ${product.endDate}，已有的卡能用到那时`);

  const wasBought = isPurchase(last);
  const quantity = wasBought ? quantityIn(last, product) : 1;
  const [price, sizeNow] = [product.price * quantity, sizeOf(product) * quantity];
  const differences = [
    !wasBought && '没有可以照着续的购买记录，已按现价填了 1 份',
    wasBought &&
      price !== receivableAmount &&
      `现价 ${formatFen(price)} 元，上次是 ${formatFen(receivableAmount)} 元`,
    wasBought &&
      sizeNow > 0 &&
      sizeNow !== size &&
      `现在是 ${describeSize(kind, sizeNow)}，上次是 ${describeSize(kind, size)}`,
    startDate !== null && `新卡接着已有的卡，从 ${startDate} 起生效`,
  ];
  return { product: { productId, quantity, startDate }, differences };
}
