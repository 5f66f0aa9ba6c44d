// What lessons that are left cost in another class.
import type { Fen } from '@shared/platform';
import { priceOfLast, type ChargeTerms } from '@shared/money';

export interface Agreement extends ChargeTerms {
  lessonPrice: Fen;
  /** What its class costs today. An opening balance, or a rise since, sets the two apart. */
  classPrice: Fen;
}

export interface MovedTerms {
  lessonPrice: Fen;
  discountAmount: Fen;
}

/**
 * An agreed price holds in any class that is no dearer than its own, and nobody pays above list.
 * `earlier` are the charges that the same lessons were in before, so moving back restores a price.
 */
export function movedTermsOf(
  [present, ...earlier]: readonly [Agreement, ...Agreement[]],
  lessons: number,
  newPrice: Fen,
): MovedTerms {
  const priceOf = (terms: MovedTerms): Fen => terms.lessonPrice * lessons - terms.discountAmount;
  const isSamePrice = newPrice === present.classPrice || newPrice === present.lessonPrice;
  const offers = (isSamePrice ? [present] : [present, ...earlier])
    .filter(({ lessonPrice, classPrice }) => newPrice <= Math.max(lessonPrice, classPrice))
    .map((agreement) => {
      const lessonPrice = Math.min(newPrice, agreement.lessonPrice);
      const discountAmount = lessonPrice * lessons - priceOfLast(agreement, lessons);
      return { lessonPrice, discountAmount: Math.max(0, discountAmount) };
    });
  const [best] = offers.toSorted((a, b) => priceOf(a) - priceOf(b));
  return best ?? { lessonPrice: newPrice, discountAmount: 0 };
}
