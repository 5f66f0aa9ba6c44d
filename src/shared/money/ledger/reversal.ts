// What a clerk may not void, and must leave to someone with the right to reverse.
import type { ChargeOrigin } from './balance';

const BY_ORIGIN: Record<ChargeOrigin, string | null> = {
  sale: null,
  opening: '这是导入的期初余额',
  // Voiding it would turn the money into credit, free of the terms on which it was paid.
  transfer: '这是转班转入的学费',
};

export function whyChargeReversal(charge: {
  origin: ChargeOrigin;
  pastLessonNumber: number;
}): string | null {
  return charge.pastLessonNumber > 0 ? '这笔收费已经消课' : BY_ORIGIN[charge.origin];
}

export const needsReversal = (why: string): string => `${why}，不能直接作废。请校长或财务冲正`;
