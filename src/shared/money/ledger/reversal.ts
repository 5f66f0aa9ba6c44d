// What a clerk may not void, and must leave to someone with the right to reverse.
import type { ChargeOrigin } from './terms';

const BY_ORIGIN: Record<ChargeOrigin, string | null> = {
  sale: null,
  gift: '这是赠送的课',
  opening: '这是导入的期初余额',
  // Voiding it would turn the money into credit, free of the terms on which it was paid.
  transfer: '这是转班转入的学费',
  handOver: '这是转让来的课时',
};

export const whyChargeReversal = (origin: ChargeOrigin, isUsed: boolean): string | null =>
  isUsed ? '这笔收费已经消课' : BY_ORIGIN[origin];

export const needsReversal = (why: string): string => `${why}，不能直接作废。请校长或财务冲正`;
