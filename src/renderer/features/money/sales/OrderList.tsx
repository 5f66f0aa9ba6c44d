import { Card } from 'antd';
import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { orders, orderSheets } from '@shared/money';
import { useSession } from '@base/login/session';
import { Opened } from '@kit/display';
import { FilterBar, ListTable, useList, type Filter } from '@kit/list';
import { useCloseOwnTab } from '@kit/page';
import { ExportButton } from '@kit/sheets';
import { useDeskColumns } from '../receipts/use-desk-columns';
import { orderActions, orderColumns } from './columns';

const OrderDialog = lazy(() => import('./OrderDialog'));

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dates', field: 'createTime', label: '日期' },
];

export default function OrderList(): ReactNode {
  const list = useList(orders.list, {}, useSession().campusFilter);
  const { campus, cashier, ...columns } = orderColumns;
  const deskColumns = useDeskColumns(list, { campus, cashier });
  // A tab that was opened for one order goes with its dialog.
  const foundId = useSearchParams()[0].get('id');
  const closeTab = useCloseOwnTab();
  return (
    <Card size="small">
      <FilterBar list={list} search="订单号、收据号、姓名、手机尾号" filters={filters}>
        <ExportButton sheets={orderSheets} list={list} />
      </FilterBar>
      <ListTable
        list={list}
        columns={[...Object.values(columns), ...deskColumns]}
        actions={orderActions}
        whenEmpty="还没有订单。订单从“报名缴费”里开"
      />
      {foundId && <Opened overlay={<OrderDialog id={foundId} />} onClose={() => closeTab()} />}
    </Card>
  );
}
