import { Card } from 'antd';
import type { ReactNode } from 'react';
import { refunds, refundSheets } from '@shared/money';
import { useSession } from '@base/login/session';
import { useCan } from '@kit/controls';
import { FilterBar, ListTable, useList, type Filter } from '@kit/list';
import { ExportButton } from '@kit/sheets';
import { useDeskColumns } from '../receipts/use-desk-columns';
import { refundActions, refundColumns as column } from './columns';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dates', field: 'returnChargeTime', label: '退费日期' },
];

const columns = [
  column.serialNumber,
  { ...column.day, sortable: true },
  column.student,
  column.class,
  column.deducted,
  { ...column.refunded, width: 100, sortable: true },
  column.method,
  { ...column.reason, width: 84, wraps: true },
];

export default function RefundList(): ReactNode {
  const { campusFilter } = useSession();
  const list = useList(refunds.list, {}, campusFilter);
  const deskColumns = useDeskColumns(list, column);
  return (
    <Card size="small">
      <FilterBar list={list} search="流水号、姓名、拼音、手机尾号" filters={filters}>
        <ExportButton sheets={refundSheets} list={list} />
      </FilterBar>
      <ListTable
        list={list}
        columns={[...columns, ...deskColumns]}
        selectable={useCan('refund:export')}
        actions={refundActions}
        whenEmpty="还没有退费记录。退费从学员的“费用”或“收费记录”里办理"
      />
    </Card>
  );
}
