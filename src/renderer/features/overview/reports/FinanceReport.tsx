import { Card, Divider, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { addDays, formatYuan, periodsAround } from '@shared/platform';
import {
  balanceParts,
  equation,
  FINANCE_COLUMNS,
  financeFigures,
  groupings,
  reportExports,
  reports,
  type BalancePart,
  type FinanceFigure,
  type FinanceRow,
  type FinanceSums,
} from '@shared/overview';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { ActionButton, optionsOf } from '@kit/controls';
import { NOTHING } from '@kit/display';
import { useToday } from '@kit/hooks';
import { FilterBar, ListTable, useList } from '@kit/list';
import { ExportButton } from '@kit/sheets';
import { useAnswer } from './RowsDialog';
import { BalancesDialog, ItemSalesDialog, PostingsDialog, UsesDialog } from './ledger-dialogs';
import { column, Figure, figureColumn, PeriodBar, Term } from './parts';

type Scope = Pick<FinanceRow, 'from' | 'to' | 'schoolId' | 'schoolName'>;
type Opened = Scope & { figure: FinanceFigure | 'itemSales'; part?: BalancePart };

/** Left out while they are nothing, so that the usual figures fit. */
const RARE = new Set<FinanceFigure>([
  'broughtInAmount',
  'transferInAmount',
  'writtenOffAmount',
  'storedAmount',
  'deductAmount',
  'forfeitedAmount',
  'spentAmount',
  'transferOutAmount',
]);

export default function FinanceReport(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const thisYear = periodsAround(useToday()).今年;
  const list = useList(reports.finance, {}, { ...campusFilter, ...thisYear, groupBy: 'both' });
  const sums = useAnswer(reports.finance, list)?.sums;
  const [opened, setOpened] = useState<Opened>();
  const { groupBy, schoolId } = list.filters;
  const campus = campuses.find(({ id }) => id === schoolId);
  const chosen = { schoolId: campus?.id ?? null, schoolName: campus?.departName ?? null };

  const figures = FINANCE_COLUMNS.filter(
    (figure) => !RARE.has(figure) || list.rows.some((row) => row[figure] !== 0),
  ).map((figure) => ({
    ...figureColumn(figure, financeFigures[figure], (row: FinanceRow) =>
      setOpened({ ...row, ...(!row.schoolId && chosen), figure }),
    ),
    minor: RARE.has(figure),
  }));

  return (
    <Card size="small">
      <PeriodBar list={list}>
        <FilterBar list={list} filters={[{ kind: 'campus' }]}>
          {campuses.length > 1 && (
            <Segmented
              value={groupBy}
              options={optionsOf(groupings)}
              onChange={(value) => list.setFilters({ groupBy: value })}
            />
          )}
          <ActionButton
            disabled={!sums}
            onClick={() => sums && setOpened({ ...sums, ...chosen, figure: 'itemSales' })}
          >
            物品杂费销售
          </ActionButton>
          <ExportButton sheets={reportExports.finance} list={list} />
        </FilterBar>
      </PeriodBar>
      {sums && <Summary sums={{ ...sums, ...chosen }} onOpen={setOpened} />}
      <ListTable
        list={list}
        columns={[
          groupBy !== 'campus' && { field: 'month', title: '月份', width: 76 },
          groupBy !== 'month' && campuses.length > 1 && column.campus,
          ...figures,
        ]}
        whenEmpty="这段时间没有收支，也没有预收余额"
      />
      {opened && <Behind {...opened} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}

interface SummaryProps {
  sums: FinanceSums & Scope;
  onOpen: (opened: Opened) => void;
}

function Summary({ sums, onOpen }: SummaryProps): ReactNode {
  const { current: split } = useRead(reports.balanceSplit, {
    schoolId: sums.schoolId,
    day: sums.to,
  });
  const term = (figure: FinanceFigure, sign?: '+' | '−' | '='): ReactNode =>
    (!RARE.has(figure) || sums[figure] !== 0) && (
      <Term key={figure} sign={sign} label={financeFigures[figure]}>
        <Figure onOpen={() => onOpen({ ...sums, figure })}>{formatYuan(sums[figure])}</Figure>
      </Term>
    );
  const share = (part: BalancePart, sign: '+' | '−' | '='): ReactNode => (
    <Term sign={sign} label={balanceParts[part]}>
      <Figure onOpen={() => onOpen({ ...sums, figure: 'closingAmount', part })}>
        {split ? formatYuan(split[part]) : NOTHING}
      </Figure>
    </Term>
  );
  return (
    <>
      <section className="figures" aria-label="预收学费的变动">
        {term('openingAmount')}
        {equation.adding.map((figure) => term(figure, '+'))}
        {equation.taking.map((figure) => term(figure, '−'))}
        {term('closingAmount', '=')}
      </section>
      <section className="figures" aria-label="净收款和期末预收的构成">
        {term('netAmount')}
        {term('tuitionAmount', '=')}
        {term('goodsAmount', '+')}
        {term('storedAmount', '+')}
        {term('refundedAmount', '−')}
        <Divider vertical />
        {term('closingAmount')}
        {share('remainingAmount', '=')}
        {share('creditAmount', '+')}
        {share('owedAmount', '−')}
      </section>
    </>
  );
}

function Behind(props: Opened & { onClose: () => void }): ReactNode {
  const { figure, part, from, to, schoolId, schoolName, onClose } = props;
  const dialog = { schoolId, subject: schoolName, onClose };
  switch (figure) {
    case 'openingAmount':
      return <BalancesDialog {...dialog} day={addDays(from, -1)} />;
    case 'closingAmount':
      return <BalancesDialog {...dialog} day={to} part={part} />;
    case 'usedAmount':
      return <UsesDialog {...dialog} from={from} to={to} />;
    case 'itemSales':
      return <ItemSalesDialog {...dialog} from={from} to={to} />;
    default:
      return <PostingsDialog {...dialog} from={from} to={to} figure={figure} />;
  }
}
