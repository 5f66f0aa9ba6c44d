import { daysBetween, limits } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import { cardPeriodOf, endDateOf, extentOfProduct, scaleOf } from '@shared/money';
import { Refusal } from '@server/platform';
import type { NewCharge } from '../orders/book';
import type { ProductRow } from './products';

/** The entitlement that a pack or a card gives. */
export function entitlementIn(
  product: ProductRow & { kind: 'pack' | 'timeCard' },
  line: { studentId: string; quantity: number; startDate?: string | null },
  today: string,
): NewCharge {
  const { kind, name, validDays, startsOnUse } = product;
  const { studentId, quantity } = line;
  const receivableAmount = product.price * quantity;
  const giftSize = (product.giftUnits ?? 0) * quantity;
  const sized = (size: number): Pick<NewCharge, 'lessonNumber' | 'lessonPrice'> => ({
    lessonNumber: size,
    lessonPrice: Math.round((receivableAmount * scaleOf(kind)) / (size - giftSize)),
  });
  const common = {
    studentId,
    kind,
    name,
    receivableAmount,
    extent: extentOfProduct(
      { ...product, units: (product.units ?? 0) + (product.giftUnits ?? 0) },
      quantity,
    ),
    productId: product.id,
    courseIds: product.courseIds.join(),
    campusIds: product.schoolIds?.join(),
  };
  if (kind === 'timeCard') {
    const { from: startDate, to: endDate } = cardPeriodOf(product, line, today);
    const days = daysBetween(startDate, endDate) + 1;
    if (product.endDate && quantity > 1) throw Refusal.at('quantity', `“${name}”每人只需一张`);
    if (endDate < today || days < 1)
      throw Refusal.at('startDate', `按这个生效日期，“${name}”已经到期`);
    if (days > limits.validDays)
      throw Refusal.at('quantity', `有效期不能超过 ${limits.validDays} 天`);
    const { weeklyCap } = product;
    return {
      ...common,
      ...sized(days),
      startDate,
      endDate,
      weeklyCap,
    };
  }
  const size = (product.units ?? 0) * quantity + giftSize;
  if (size > limits.packUnits * ONE_UNIT)
    throw Refusal.at('quantity', `一次最多买 ${limits.packUnits} 课时`);
  return {
    ...common,
    ...sized(size),
    giftSize,
    validDays,
    isShared: product.isShared ? 1 : 0,
    startsOnUse: startsOnUse ? 1 : 0,
    ...(validDays &&
      !startsOnUse && { startDate: today, endDate: endDateOf(today, validDays, []) }),
  };
}
