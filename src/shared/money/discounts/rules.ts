import { sum, type Fen } from '@shared/platform';
import { shareOut } from '../charges/quote';

export interface Discount {
  name: string;
  giftLessons: number | null;
  percentOff: number | null;
  amountOff: Fen | null;
  /** Lessons that must be paid for, gifts apart. */
  minLessons: number | null;
}

interface Purchase {
  lessonPrice: Fen;
  /** Gifts included. */
  lessonNumber: number;
}

const giftsIn = (discounts: readonly Discount[]): number =>
  sum(discounts.map(({ giftLessons }) => giftLessons ?? 0));

/** Gifts come off first, then percentages one after another, then fixed sums. */
export function worthOf(discounts: readonly Discount[], purchase: Purchase): Fen {
  const { lessonPrice, lessonNumber } = purchase;
  // Sorted, so that rounding does not depend on the order in which they were ticked.
  const percents = discounts.map(({ percentOff }) => percentOff ?? 0).toSorted((a, b) => a - b);
  let price = lessonPrice * Math.max(0, lessonNumber - giftsIn(discounts));
  for (const percent of percents) price = Math.floor((price * (100 - percent)) / 100);
  price = Math.max(0, price - sum(discounts.map(({ amountOff }) => amountOff ?? 0)));
  return lessonPrice * lessonNumber - price;
}

export function findUnmetCondition(
  discounts: readonly Discount[],
  lessonNumber: number,
): string | undefined {
  const gifts = giftsIn(discounts);
  for (const { name, minLessons } of discounts) {
    if (!minLessons || lessonNumber - gifts >= minLessons) continue;
    const withGifts = gifts > 0 ? `，连赠送共 ${minLessons + gifts} 节` : '';
    return `“${name}”至少要买 ${minLessons} 节${withGifts}`;
  }
  return undefined;
}

export interface Discountable extends Purchase {
  /** Gifts, and the least that must be bought, are of a class's lessons. */
  isClass: boolean;
}

/** Each line's part of an order's discounts. Fixed sums are given once, and shared out. */
export function discountsByLine(
  lines: readonly Discountable[],
  named: readonly Discount[],
  byHand: Fen,
): Fen[] {
  const own = lines.map((line) =>
    worthOf(
      named.map((one) => ({ ...one, amountOff: 0, ...(!line.isClass && { giftLessons: 0 }) })),
      line,
    ),
  );
  const rest = lines.map((line, at) => line.lessonPrice * line.lessonNumber - (own[at] ?? 0));
  const fixed = Math.min(sum(rest), sum(named.map(({ amountOff }) => amountOff ?? 0)));
  return shareOut(fixed + byHand, rest).map((share, at) => share + (own[at] ?? 0));
}

export function findUnmetConditionIn(
  lines: readonly Discountable[],
  named: readonly Discount[],
): string | undefined {
  const classes = lines.filter(({ isClass }) => isClass);
  const ofLessons = named.find(({ giftLessons, minLessons }) => giftLessons ?? minLessons);
  if (ofLessons && classes.length === 0) return `“${ofLessons.name}”只用于按班级购买的课`;
  return classes.map(({ lessonNumber }) => findUnmetCondition(named, lessonNumber)).find(Boolean);
}
