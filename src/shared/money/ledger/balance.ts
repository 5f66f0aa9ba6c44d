// The one source of every balance that a screen, an export or a printout shows.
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

/** Which way each kind moves the balance that it is posted to. Goods are earned at once. */
export const DIRECTION: Record<PostingKind, 1 | 0 | -1> = {
  tuition: 1,
  goods: 0,
  opening: 1,
  carriedIn: 1,
  writtenOff: 1,
  deducted: -1,
  refunded: -1,
  carriedOut: -1,
};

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

/** A charge's terms, with the sums of its rows in the two ledgers. */
export interface ChargeFacts extends ChargeTerms {
  status: ChargeStatus;
  pastLessonNumber: number;
  practicalAmount: Fen;
  writtenOffAmount: Fen;
  deductAmount: Fen;
  refundedAmount: Fen;
  carriedOutAmount: Fen;
}

export interface ChargeBalance {
  residueLessonNumber: number;
  courseRemoveAmount: Fen;
  /** While the charge is open. Below zero, the family owes for lessons already taken. */
  residueAmount: Fen;
  /** For lessons already taken. */
  owedAmount: Fen;
  /** All that is still to be paid. Closing a charge cancels its unused lessons. */
  arrearsAmount: Fen;
}

export const agreedPriceOf = (charge: ChargeTerms): Fen =>
  charge.receivableAmount - charge.discountAmount;

/** From the running count, never lesson by lesson, so the last lesson lands on the price exactly. */
export function usedAmountOf(charge: ChargeTerms, usedLessons: number): Fen {
  return Math.floor((agreedPriceOf(charge) * usedLessons) / charge.lessonNumber);
}

/** What the centre holds for the family on this charge; below zero, what the family owes. */
export function heldOn(charge: ChargeFacts): Fen {
  const gone = charge.deductAmount + charge.refundedAmount + charge.carriedOutAmount;
  const used = usedAmountOf(charge, charge.pastLessonNumber);
  return charge.practicalAmount + charge.writtenOffAmount - used - gone;
}

export function balanceOf(charge: ChargeFacts): ChargeBalance {
  const isOpen = charge.status === 'open';
  const held = heldOn(charge);
  const owedAmount = Math.max(0, -held);
  return {
    residueLessonNumber: isOpen ? charge.lessonNumber - charge.pastLessonNumber : 0,
    courseRemoveAmount: usedAmountOf(charge, charge.pastLessonNumber),
    residueAmount: isOpen ? held : 0,
    owedAmount,
    arrearsAmount: isOpen ? agreedPriceOf(charge) - charge.practicalAmount : owedAmount,
  };
}
