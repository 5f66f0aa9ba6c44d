import { lazy } from '@kit/page';

export const moneyScreens = {
  'charges/ChargeList': lazy(() => import('./charges/ChargeList')),
  'refunds/RefundList': lazy(() => import('./refunds/RefundList')),
  'refunds/RequestList': lazy(() => import('./refunds/RequestList')),
  'discounts/DiscountList': lazy(() => import('./discounts/DiscountList')),
};
