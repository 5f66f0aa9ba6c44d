import { sql, type RawBuilder } from 'kysely';
import { isCampus, sum, type Fen, type Period, type z } from '@shared/platform';
import { CASH_FIGURES, postedFigures, type CashFigure, type PostedFigure } from '@shared/money';
import type { FinanceRow, FinanceSums, Grouping } from '@shared/overview';
import { addUp, sumAs, workplacesOf, type Context, type Db } from '@server/platform';
import { movement, sumsOf } from '@server/money';
import { lessonUseDays, postingDays } from './ledger-days';
import { monthsOf, type Scope } from './scope';

const POSTED = Object.keys(postedFigures) as PostedFigure[];
const FLOWS = [...POSTED, 'usedAmount', 'usedLessons'] as const;

/** What one ledger holds for one campus and month. `moved` is its effect on the balance. */
type Cell = { schoolId: string; month: string; moved: Fen } & Partial<
  Record<(typeof FLOWS)[number], number>
>;

/** Everything before the period falls into one month, '', which sorts first. */
const monthFrom = (from: string): RawBuilder<string> =>
  sql`case when "businessDay" < ${from} then '' else substr("businessDay", 1, 7) end`;

function postedCells(db: Db, scope: Scope, since: string): Promise<Cell[]> {
  const daily = postingDays(db, { ...scope, from: since });
  return db
    .selectFrom(daily.as('posting'))
    .select(['campusId as schoolId', monthFrom(scope.from).as('month'), sumAs('moved', movement)])
    .select(sumsOf(db, POSTED))
    .groupBy(['campusId', 'month'])
    .execute();
}

function usedCells(db: Db, scope: Scope): Promise<Cell[]> {
  const daily = lessonUseDays(db, { ...scope, from: '' });
  return db
    .selectFrom(daily.as('daily'))
    .select(['campusId as schoolId', monthFrom(scope.from).as('month')])
    .select([sumAs('usedAmount', sql`amount`), sumAs('usedLessons', sql`lessons`)])
    .select(sumAs('moved', sql`-amount`))
    .groupBy(['campusId', 'month'])
    .execute();
}

/** The balances come from the ledgers' own movement, not from the flows that must explain them. */
function figuresOf(cells: readonly Cell[], { from, to }: Period): z.input<typeof FinanceSums> {
  const [first, last] = [from.slice(0, 7), to.slice(0, 7)];
  const untilEnd = cells.filter(({ month }) => month <= last);
  const balanceOf = (some: readonly Cell[]): Fen => sum(some.map(({ moved }) => moved));
  const inside = untilEnd.filter(({ month }) => month >= first);
  return {
    ...addUp(inside, FLOWS),
    from,
    to,
    openingAmount: balanceOf(untilEnd.filter(({ month }) => month < first)),
    closingAmount: balanceOf(untilEnd),
  };
}

async function campusesIn(
  { db, caller }: Context,
  { schoolId }: Scope,
): Promise<{ schoolId: string; schoolName: string }[]> {
  return (await workplacesOf(db, caller))
    .filter((place) => isCampus(place) && place.id === (schoolId ?? place.id))
    .map(({ id, departName }) => ({ schoolId: id, schoolName: departName }));
}

const hasFigures = (row: z.input<typeof FinanceSums>): boolean =>
  row.openingAmount !== 0 || FLOWS.some((flow) => row[flow] !== 0);

/** The latest month first. A month with no balance and no movement has no row. */
export async function financeReport(
  context: Context,
  scope: Scope,
  grouping: Grouping,
): Promise<{ rows: z.input<typeof FinanceRow>[]; sums: z.input<typeof FinanceSums> }> {
  const periods = grouping === 'campus' ? [scope] : monthsOf(scope).toReversed();
  const { db } = context;
  const cells = [...(await postedCells(db, scope, '')), ...(await usedCells(db, scope))];
  const campuses =
    grouping === 'month'
      ? [{ schoolId: null, schoolName: null, own: cells }]
      : (await campusesIn(context, scope)).map((campus) => ({
          ...campus,
          own: cells.filter(({ schoolId }) => schoolId === campus.schoolId),
        }));

  const rows = periods.flatMap((period) =>
    campuses.map(({ own, ...campus }) => ({
      ...figuresOf(own, period),
      ...campus,
      id: `${period.from}:${campus.schoolId ?? 'all'}`,
      month: grouping === 'campus' ? null : period.from.slice(0, 7),
    })),
  );
  const shown = grouping === 'campus' ? rows : rows.filter(hasFigures);
  return { rows: shown, sums: figuresOf(cells, scope) };
}

type Income = Record<CashFigure, Fen>;

/** Earliest first, with the months in which nothing was taken. */
export async function incomeByMonth(db: Db, scope: Scope): Promise<(Income & { month: string })[]> {
  const cells = await postedCells(db, scope, scope.from);
  return monthsOf(scope).map(({ from }) => {
    const month = from.slice(0, 7);
    const own = cells.filter((cell) => cell.month === month);
    return { month, ...addUp(own, CASH_FIGURES) };
  });
}
