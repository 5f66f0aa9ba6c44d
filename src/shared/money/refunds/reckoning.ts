import type { Fen } from '@shared/platform';
import { usedAmountOf, type ChargeTerms } from '../ledger/balance';

export const refundPolicies = {
  proRata: '按成交价折算',
  takeBackDiscount: '家长原因退费时收回优惠',
} as const;
export type RefundPolicy = keyof typeof refundPolicies;

export const refundCauses = { family: '家长原因', centre: '机构原因' } as const;
export type RefundCause = keyof typeof refundCauses;

export const requestStatuses = {
  pending: '待审批',
  approved: '待退款',
  paid: '已退款',
  rejected: '已驳回',
  withdrawn: '已撤回',
} as const;
export type RequestStatus = keyof typeof requestStatuses;

/** Refunds to one family within so many days are judged together against the approval line. */
export const RECENT_REFUND_DAYS = 30;

export const refundableOf = (residueAmount: Fen): Fen => Math.max(0, residueAmount);

/** The part of its discount that went with the lessons already taken. */
export function discountUsedOf(charge: ChargeTerms & { pastLessonNumber: number }): Fen {
  const used = charge.pastLessonNumber;
  return usedAmountOf({ ...charge, discountAmount: 0 }, used) - usedAmountOf(charge, used);
}

/** Lessons taken are repriced at the list price, but never so that the family owes more. */
export function deductionOf(
  { residueAmount, discountUsed }: Record<'residueAmount' | 'discountUsed', Fen>,
  policy: RefundPolicy,
  cause: RefundCause,
): Fen {
  if (policy === 'proRata' || cause === 'centre') return 0;
  return Math.min(refundableOf(residueAmount), discountUsed);
}
