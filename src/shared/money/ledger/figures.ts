import { Amount } from '@shared/platform';

/** The figures of money that changed hands. */
export const cashFigures = {
  tuitionAmount: '学费收款',
  goodsAmount: '教材杂费',
  storedAmount: '储值定金',
  refundedAmount: '退费',
  netAmount: '净收款',
} as const;

export type CashFigure = keyof typeof cashFigures;

export const CASH_FIGURES = Object.keys(cashFigures) as CashFigure[];

/** Each is a sum of postings. */
export const postedFigures = {
  ...cashFigures,
  broughtInAmount: '导入余额',
  transferInAmount: '转入',
  writtenOffAmount: '核销欠款',
  deductAmount: '退费扣款',
  forfeitedAmount: '过期转收入',
  spentAmount: '余额购物',
  transferOutAmount: '转出',
} as const;

export type PostedFigure = keyof typeof postedFigures;

export function amountsOf<Name extends string>(
  names: Readonly<Record<Name, string>>,
): Record<Name, typeof Amount> {
  const fields = Object.keys(names).map((name) => [name, Amount]);
  return Object.fromEntries(fields) as Record<Name, typeof Amount>;
}
