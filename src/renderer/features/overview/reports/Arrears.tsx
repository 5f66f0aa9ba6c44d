import { Card } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { chargeStatuses } from '@shared/money';
import { reportExports, reports } from '@shared/overview';
import { useSession } from '@base/login/session';
import { useCan } from '@kit/controls';
import { FilterBar, ListTable, minor, useList, type Filter } from '@kit/list';
import { ExportButton } from '@kit/sheets';
import { chargeColumns as column, PayArrearsButton, UnpaidLessons } from '@features/money';
import { useAnswer } from './RowsDialog';
import { STUDENT_SEARCH } from './parts';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dates', field: 'chargeTime', label: '收费日期' },
];

export default function Arrears(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(reports.arrears, {}, campusFilter);
  const sums = useAnswer(reports.arrears, list)?.sums;
  return (
    <Card size="small">
      <FilterBar list={list} search={STUDENT_SEARCH} filters={filters}>
        <strong>{sums && `共欠 ${formatYuan(sums.arrearsAmount)} 元`}</strong>
        <ExportButton sheets={reportExports.arrears} list={list} />
      </FilterBar>
      {useCan('charge:list') && <UnpaidLessons of={{ schoolId: list.filters['schoolId'] }} />}
      <ListTable
        list={list}
        columns={[
          column.student,
          column.phone,
          column.class,
          minor(column.serialNumber),
          { ...column.day, sortable: true },
          { ...column.arrears, width: 90, sortable: true },
          { field: 'owedAmount', title: '其中已上课', width: 96, kind: 'money' },
          { field: 'status', title: '状态', width: 64, known: chargeStatuses },
          campuses.length > 1 && column.campus,
        ]}
        actions={
          useCan('charge:add')
            ? { width: 52, render: ({ id }) => <PayArrearsButton chargeId={id} /> }
            : undefined
        }
        whenEmpty="没有欠费"
      />
    </Card>
  );
}
