import type { Fen } from '@shared/platform';

export const postingKinds = {
  tuition: '学费',
  goods: '教材费',
  opening: '期初余额',
  carriedIn: '转入',
  writtenOff: '核销欠款',
  deducted: '退费扣款',
  refunded: '退费',
  carriedOut: '转出',
} as const;
export type PostingKind = keyof typeof postingKinds;

export const chargeStatuses = {
  open: '正常',
  refunded: '已退费',
  transferred: '已转班',
  writtenOff: '已核销',
  voided: '已作废',
} as const;
export type ChargeStatus = keyof typeof chargeStatuses;

export const chargeOrigins = { sale: '报名', transfer: '转班转入', opening: '期初导入' } as const;
export type ChargeOrigin = keyof typeof chargeOrigins;

export interface ChargeTerms {
  lessonNumber: number;
  receivableAmount: Fen;
  discountAmount: Fen;
}

export const agreedPriceOf = (charge: ChargeTerms): Fen =>
  charge.receivableAmount - charge.discountAmount;

/** From the running count, never lesson by lesson, so the last lesson lands on the price exactly. */
export function usedAmountOf(charge: ChargeTerms, usedLessons: number): Fen {
  return Math.floor((agreedPriceOf(charge) * usedLessons) / charge.lessonNumber);
}
