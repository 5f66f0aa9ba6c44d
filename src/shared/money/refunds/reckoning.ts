import { sum, type Fen, type PayMethod } from '@shared/platform';
import type { Tender } from '../charges/quote';
import { usedAmountOf, type ChargeTerms } from '../ledger/terms';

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
export function discountUsedOf(charge: ChargeTerms & { usedSize: number }): Fen {
  const used = charge.usedSize;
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

/** Back by the methods that paid, the one that took most first, and by none more than it took. */
export function sendBack(amount: Fen, ...sources: (readonly Tender[])[]): Tender[] {
  const sent = new Map<PayMethod, Fen>();
  for (const taken of sources) {
    for (const { payMethod, amount: most } of taken.toSorted((a, b) => b.amount - a.amount)) {
      const soFar = sent.get(payMethod) ?? 0;
      const more = Math.min(most - soFar, amount - sum([...sent.values()]));
      if (more > 0) sent.set(payMethod, soFar + more);
    }
  }
  // Such as an opening balance, of which nobody knows how it was paid.
  const untraced = amount - sum([...sent.values()]);
  if (untraced > 0) sent.set('transfer', (sent.get('transfer') ?? 0) + untraced);
  return [...sent].map(([payMethod, part]) => ({ payMethod, amount: part }));
}
