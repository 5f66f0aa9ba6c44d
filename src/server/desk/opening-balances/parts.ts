// A row holds up to three balances: a charge, stored value and a deposit. Each is booked, voided and known again by itself.
import { formatFen } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import { balanceKinds, NO_FIGURES, type Figures } from '@shared/money';
import type { Tables } from '@server/platform';
import { BalanceRow, figuresIn, slotOf } from './balance-row';
import { figuresOf, type Holding } from './holding';

export type Opening = Pick<
  Tables['openingBalance'],
  'id' | 'studentId' | 'slot' | 'figures' | 'courseName'
>;

export interface BalancePart extends Omit<Opening, 'id' | 'studentId'> {
  kind: 'charge' | 'stored' | 'deposit';
  planned: Figures;
  /** Set if it has been brought in already. */
  earlier?: Opening;
}

/** Dates and valuations may be corrected, so `figures` has only what the cells say of lessons and money. */
export function partsOf(row: BalanceRow, holding: Holding): BalancePart[] {
  const { residueAmount = 0, arrearsAmount = 0 } = row;
  const credits = (['stored', 'deposit'] as const)
    .filter((kind) => holding[kind] > 0)
    .map((kind) => ({
      kind,
      slot: `credit ${kind}`,
      figures: `0 ${holding[kind]} 0`,
      courseName: balanceKinds[kind],
      planned: { ...NO_FIGURES, heldAmount: holding[kind] },
    }));
  if (!holding.charge) return credits;
  const figures = `${figuresIn(row).units} ${residueAmount} ${arrearsAmount}`;
  const { courseName } = holding;
  return [
    { kind: 'charge', slot: slotOf(row), figures, courseName, planned: figuresOf(holding) },
    ...credits,
  ];
}

export function describeOpening({ figures, courseName }: Opening): string {
  const [units = 0, residue = 0] = figures.split(' ').map(Number);
  return `“${courseName}”${units ? ` ${units / ONE_UNIT} 课时、` : ' '}${formatFen(residue)} 元`;
}
