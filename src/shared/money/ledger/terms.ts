import type { Fen } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';

export const postingKinds = {
  tuition: '学费',
  goods: '教材杂费',
  stored: '储值',
  deposit: '定金',
  opening: '期初余额',
  carriedIn: '转入',
  lentIn: '跨校区上课转入',
  writtenOff: '核销欠款',
  deducted: '退费扣款',
  forfeited: '过期转收入',
  spent: '余额购物',
  refunded: '退费',
  carriedOut: '转出',
  lentOut: '跨校区上课转出',
} as const;
export type PostingKind = keyof typeof postingKinds;

export const chargeStatuses = {
  open: '正常',
  refunded: '已退费',
  transferred: '已转班',
  carried: '已转出',
  forfeited: '已转收入',
  writtenOff: '已核销',
  voided: '已作废',
} as const;
export type ChargeStatus = keyof typeof chargeStatuses;

export const chargeOrigins = {
  sale: '报名',
  transfer: '转班转入',
  handOver: '转让转入',
  opening: '期初导入',
  gift: '赠送',
} as const;
export type ChargeOrigin = keyof typeof chargeOrigins;

export const chargeKinds = { class: '班课', pack: '课时包', timeCard: '时段卡' } as const;
export type ChargeKind = keyof typeof chargeKinds;

export const itemKinds = {
  goods: '物品',
  fee: '杂费',
  stored: '储值',
  deposit: '定金',
} as const;
export type ItemKind = keyof typeof itemKinds;

/** How the note of a deposit that was brought in begins, since it is posted like any opening credit. */
export const OPENING_DEPOSIT = '迁入的定金';
/** The reason of a pause that was brought in, by which an undo tells it from a later one. */
export const OPENING_PAUSE = '迁入前已办理暂停';

export const isTopUp = (kind: ItemKind): kind is 'stored' | 'deposit' =>
  kind === 'stored' || kind === 'deposit';

/** What each kind counts. A size is a whole number of these, or of their hundredths for a pack. */
export const unitNames: Record<ChargeKind, string> = { class: '节', pack: '课时', timeCard: '天' };

export const scaleOf = (kind: ChargeKind): number => (kind === 'pack' ? ONE_UNIT : 1);

export const describeSize = (kind: ChargeKind, size: number): string =>
  `${size / scaleOf(kind)} ${unitNames[kind]}`;

export interface ChargeTerms {
  /** As it was bought, gifts included. */
  size: number;
  /** Given back or moved since. It comes off the end, so nothing used is repriced. */
  cancelledSize: number;
  receivableAmount: Fen;
  discountAmount: Fen;
}

/** From the running count, never lesson by lesson, so the last lesson lands on the price exactly. */
export function usedAmountOf(charge: ChargeTerms, usedSize: number): Fen {
  // A debt that was brought in has no size.
  if (usedSize === 0) return 0;
  return Math.floor(((charge.receivableAmount - charge.discountAmount) * usedSize) / charge.size);
}

/** The agreed price of the last `size` that a charge still has. */
export function priceOfLast(charge: ChargeTerms, size: number): Fen {
  const end = charge.size - charge.cancelledSize;
  return usedAmountOf(charge, end) - usedAmountOf(charge, end - size);
}

/** Giving lessons up cancels what is unpaid first; the rest of their price is the family's money. */
export const freedBy = (charge: ChargeTerms & { arrearsAmount: Fen }, size: number): Fen =>
  Math.max(0, priceOfLast(charge, size) - charge.arrearsAmount);
