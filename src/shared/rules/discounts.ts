import { sum, type Fen } from './money';

export const discountKinds = { percent: '按比例减', amount: '立减', gift: '赠送课节' } as const;
export type DiscountKind = keyof typeof discountKinds;

export interface Discount {
  name: string;
  kind: DiscountKind;
  /** Per cent, fen or lessons, according to the kind. */
  size: number;
  /** Lessons that must be paid for, gifts apart. */
  minLessons: number;
}

interface Purchase {
  lessonPrice: Fen;
  /** Gifts included. */
  lessonNumber: number;
}

const sizesOf = (discounts: readonly Discount[], kind: DiscountKind): number[] =>
  discounts.filter((discount) => discount.kind === kind).map(({ size }) => size);

export const giftLessonsOf = (discounts: readonly Discount[]): number =>
  sum(sizesOf(discounts, 'gift'));

/** Gifts come off first, then percentages one after another, then fixed sums. */
export function worthOf(discounts: readonly Discount[], purchase: Purchase): Fen {
  const { lessonPrice, lessonNumber } = purchase;
  let price = lessonPrice * Math.max(0, lessonNumber - giftLessonsOf(discounts));
  for (const percent of sizesOf(discounts, 'percent').toSorted((a, b) => a - b))
    price = Math.floor((price * (100 - percent)) / 100);
  price = Math.max(0, price - sum(sizesOf(discounts, 'amount')));
  return lessonPrice * lessonNumber - price;
}

export function findUnmetCondition(
  discounts: readonly Discount[],
  lessonNumber: number,
): string | undefined {
  const gifts = giftLessonsOf(discounts);
  const unmet = discounts.find(({ minLessons }) => lessonNumber - gifts < minLessons);
  if (!unmet) return undefined;
  const withGifts = gifts > 0 ? `，连赠送共 ${unmet.minLessons + gifts} 节` : '';
  return `“${unmet.name}”至少要买 ${unmet.minLessons} 节${withGifts}`;
}
