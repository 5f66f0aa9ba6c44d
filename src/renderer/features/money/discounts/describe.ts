import { formatYuan } from '@shared/platform';
import type { NamedDiscount } from '@shared/money';

export function describeDiscount(discount: NamedDiscount): string {
  const { minLessons, giftLessons, percentOff, amountOff } = discount;
  return [
    minLessons && `买满 ${minLessons} 节`,
    giftLessons && `送 ${giftLessons} 节`,
    percentOff && `减 ${percentOff}%`,
    amountOff && `减 ${formatYuan(amountOff)} 元`,
  ]
    .filter(Boolean)
    .join('，');
}
