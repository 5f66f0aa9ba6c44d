// The money of a row of opening balances. Where the sheet does not settle it, the user is asked.
import { formatFen, type Fen } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import type { Valuation } from '@shared/money';
import { Refusal } from '@server/platform';
import { BalanceRow, boughtLeftOf } from './balance-row';
import type { ClassFacts } from './catalogue';

export const WORTH_UNSAID = {
  left: '请填写这些课时还剩多少钱；赠送的或一分没付的填 0',
  owed: '请填写这些课时欠了多少钱',
} as const;

export function refuseContradictions(row: BalanceRow, place: ClassFacts | undefined): void {
  const { lessonNumber, units, owedUnits, residueAmount = 0, startDate, endDate } = row;
  const perLesson = place?.unitsPerLesson ?? ONE_UNIT;
  if (
    lessonNumber !== undefined &&
    units !== undefined &&
    lessonNumber * perLesson !== units * ONE_UNIT
  )
    throw Refusal.at('units', '和剩余课节对不上，请只留一个');
  const { boughtUnits, usedUnits = 0, paidAmount, storedAmount } = row;
  const isLeftUnsaid = boughtLeftOf(row) === undefined && row.residueAmount === undefined;
  if (isLeftUnsaid && (boughtUnits || (paidAmount && storedAmount === undefined)))
    throw Refusal.at('units', '只写了买了多少，没有写还剩多少。用完了请填 0');
  // Both are in hundredths.
  if (
    residueAmount > 0 &&
    usedUnits + residueAmount === boughtUnits &&
    (lessonNumber ?? units) === undefined
  )
    throw Refusal.at(
      'residueAmount',
      '正好是购买减已上，像是课时而不是钱。请把这一列读作“剩余课时”',
    );
  if (row.givenUnits)
    throw Refusal.at(
      'givenUnits',
      '看不出算没算在剩余课时里。没算，请把这一列读作“剩余赠送”；算了，请读作“其中赠送”',
    );
  const left = lessonNumber ?? units ?? 0;
  if (owedUnits && left !== 0 && left !== -owedUnits)
    throw Refusal.at('owedUnits', '既有剩余又有欠课时，请分成两行，或只填相抵后的数');
  if ((boughtLeftOf(row) ?? 0) < 0 && (residueAmount > 0 || row.giftUnits))
    throw Refusal.at('residueAmount', '欠着课时却还有剩余，请分成两行，或只填相抵后的数');
  if (startDate && endDate && endDate < startDate) throw Refusal.at('endDate', '早于开始日期');
}

/** The money in the lessons that are left, or owed, where the sheet does not give it. */
function worthOf(
  row: BalanceRow,
  left: number,
  listPrice: Fen | undefined,
  valuation: Valuation | undefined,
): { amount: Fen; how: string } {
  const { unitPrice, paidAmount, boughtUnits, giftWithin = 0, arrearsAmount = 0 } = row;
  const priced = left > 0 ? Math.max(0, left - giftWithin) : left;
  // What is still owed for them is not the family's money yet.
  const at = (price: Fen): Fen =>
    Math.sign(priced) * Math.round((price * Math.abs(priced)) / ONE_UNIT) - arrearsAmount;
  if (unitPrice !== undefined) return { amount: at(unitPrice), how: '按表里的单价' };
  if (valuation === 'paidShare' && paidAmount !== undefined && boughtUnits) {
    const used = Math.floor(((paidAmount + arrearsAmount) * (boughtUnits - priced)) / boughtUnits);
    return { amount: paidAmount - used, how: '按已缴学费和购买课时' };
  }
  if (listPrice && left > 0 && arrearsAmount > 0 && at(listPrice) === 0 && !valuation)
    return { amount: 0, how: '欠费正好是这些课时的价钱' };
  if (valuation === 'listPrice' && listPrice) return { amount: at(listPrice), how: '按现在的单价' };
  if (valuation === 'none' && left > 0) return { amount: 0, how: '只记课时' };
  throw left > 0
    ? Refusal.at('residueAmount', WORTH_UNSAID.left)
    : Refusal.at('arrearsAmount', WORTH_UNSAID.owed);
}

export interface Worth {
  /** Paid and not yet used. Below zero, lessons have been taken and not paid for. */
  residue: Fen;
  arrears: Fen;
  note?: string;
}

export function moneyOf(row: BalanceRow, listPrice: Fen | undefined, valuation?: Valuation): Worth {
  const { residueAmount: residue = 0, arrearsAmount: arrears = 0 } = row;
  const left = boughtLeftOf(row) ?? 0;
  const isUnsaid =
    left < 0 ? residue === 0 && arrears === 0 : left > 0 && row.residueAmount === undefined;
  if (!isUnsaid) return { residue, arrears };
  const { amount, how } = worthOf(row, left, listPrice, valuation);
  const note = `表里没有金额，${how}，记为${amount < 0 ? '欠费' : ''} ${formatFen(Math.abs(amount))} 元`;
  return { residue: amount, arrears, note };
}
