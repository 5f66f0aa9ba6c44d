import { agreedPriceOf, usedAmountOf, type ChargeBalance, type ChargeTerms } from './balance';
import { sum, type Fen } from './money';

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

type Standing = ChargeTerms & ChargeBalance & { pastLessonNumber: number };

export const refundableOf = (residueAmount: Fen): Fen => Math.max(0, residueAmount);

/** Lessons taken are repriced at the list price, but never so that the family owes more. */
export function deductionOf(charge: Standing, policy: RefundPolicy, cause: RefundCause): Fen {
  if (policy === 'proRata' || cause === 'centre') return 0;
  const atListPrice = usedAmountOf({ ...charge, discountAmount: 0 }, charge.pastLessonNumber);
  return Math.min(refundableOf(charge.residueAmount), atListPrice - charge.courseRemoveAmount);
}

export interface Carry {
  lessonNumber: number;
  carriedAmount: Fen;
  discountAmount: Fen;
}

/** What follows a student to another class. At the same list price, the agreed price is kept. */
export function carryOf(
  charges: readonly (Standing & { lessonPrice: Fen })[],
  newLessonPrice: Fen,
): Carry {
  const keptDiscounts = charges
    .filter(({ lessonPrice }) => lessonPrice === newLessonPrice)
    .map((charge) => {
      const unusedPrice = agreedPriceOf(charge) - charge.courseRemoveAmount;
      return charge.residueLessonNumber * newLessonPrice - unusedPrice;
    });
  return {
    lessonNumber: sum(charges.map(({ residueLessonNumber }) => residueLessonNumber)),
    carriedAmount: refundableOf(sum(charges.map(({ residueAmount }) => residueAmount))),
    discountAmount: sum(keptDiscounts),
  };
}
