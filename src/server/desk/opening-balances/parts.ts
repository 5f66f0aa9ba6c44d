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

/** Dates and valuations may be corrected, so this has only what the cells say of lessons and money. */
export const chargeFiguresOf = (row: BalanceRow): string =>
  `${figuresIn(row).units} ${row.residueAmount ?? 0} ${row.arrearsAmount ?? 0}`;

export function figuresKeptIn({
  figures,
}: Pick<Opening, 'figures'>): Record<'units' | 'residue' | 'arrears', number> {
  const [units = 0, residue = 0, arrears = 0] = figures.split(' ').map(Number);
  return { units, residue, arrears };
}

export const isCredit = ({ slot }: Opening): boolean => slot.startsWith('credit ');

export function partsOf(row: BalanceRow, holding: Holding): BalancePart[] {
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
  const figures = chargeFiguresOf(row);
  const { courseName } = holding;
  return [
    { kind: 'charge', slot: slotOf(row), figures, courseName, planned: figuresOf(holding) },
    ...credits,
  ];
}

export function describeOpening(opening: Opening): string {
  const { units, residue, arrears } = figuresKeptIn(opening);
  const figures = [
    units && `${units / ONE_UNIT} 课时`,
    residue && `${formatFen(residue)} 元`,
    arrears && `欠费 ${formatFen(arrears)} 元`,
  ];
  return `“${opening.courseName}” ${figures.filter(Boolean).join('、')}`;
}
