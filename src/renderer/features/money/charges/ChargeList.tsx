import { Card, Grid } from 'antd';
import type { ReactNode } from 'react';
import { chargeKinds, charges, chargeSheets, chargeStatuses, openingSheets } from '@shared/money';
import { useSession } from '@base/login/session';
import { useCan } from '@kit/controls';
import { extra, FilterBar, ListTable, minor, useList, type Filter } from '@kit/list';
import { ImportButton, SheetButtons } from '@kit/sheets';
import { useDeskColumns } from '../receipts/use-desk-columns';
import { UnpaidLessons } from './UnpaidLessons';
import { chargeActions, chargeColumns as column } from './columns';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dates', field: 'chargeTime', label: '收费日期' },
  { kind: 'code', field: 'kind', label: '类型', known: chargeKinds },
  { kind: 'code', field: 'status', label: '状态', known: chargeStatuses },
];

export default function ChargeList(): ReactNode {
  const { campusFilter } = useSession();
  const list = useList(charges.list, {}, campusFilter);
  const isWide = Grid.useBreakpoint().xxl ?? false;
  const columns = [
    column.serialNumber,
    { ...(isWide ? column.time : column.day), sortable: true },
    column.student,
    column.class,
    extra(column.lessons, isWide),
    extra(column.receivable, isWide),
    column.paid,
    column.arrears,
    minor(column.goods),
  ];
  const deskColumns = useDeskColumns(list, column);
  return (
    <Card size="small">
      <FilterBar list={list} search="流水号、收据号、姓名、手机尾号" filters={filters}>
        <ImportButton sheets={openingSheets}>导入期初余额</ImportButton>
        <SheetButtons sheets={chargeSheets} list={list} />
      </FilterBar>
      <UnpaidLessons of={{ schoolId: list.filters['schoolId'] }} />
      <ListTable
        list={list}
        columns={[...columns, ...deskColumns]}
        selectable={useCan('charge:export')}
        actions={chargeActions}
        whenEmpty="还没有收费记录。收费从“报名缴费”里办理"
      />
    </Card>
  );
}
