import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { orders, SaleOrder } from '@shared/money';
import { DialogLink } from '@kit/controls';
import { Owed } from '@kit/display';
import {
  dayColumn,
  ListTable,
  moneyColumn,
  useList,
  type Column,
  type DataTableProps,
} from '@kit/list';
import { lazy } from '@kit/page';
import { studentLinkColumn } from '@features/students';
import { PayArrearsButton } from '../charges/PayArrearsButton';
import { ReceiptButton } from '../receipts/ReceiptButton';

const OrderDialog = lazy(() => import('./OrderDialog'));

export const orderColumns = {
  serialNumber: {
    field: 'serialNumber',
    title: '订单号',
    width: 164,
    render: ({ id, serialNumber }) => (
      <DialogLink dialog={<OrderDialog id={id} />}>{serialNumber}</DialogLink>
    ),
  },
  day: { ...dayColumn<SaleOrder>('createTime', '日期'), sortable: true },
  student: studentLinkColumn(),
  summary: { field: 'summary', title: '内容', width: 200, wraps: true },
  due: moneyColumn('dueAmount', '应收'),
  paid: moneyColumn('paidAmount', '实收'),
  arrears: {
    ...moneyColumn<SaleOrder>('arrearsAmount', '欠费', 80),
    render: (row) => <Owed yuan={row.arrearsAmount} />,
  },
  campus: { field: 'schoolName', title: '校区', width: 96, minor: true },
  cashier: { field: 'cashierName', title: '收款人', width: 70, minor: true },
} satisfies Record<string, Column<SaleOrder>>;

export const orderActions: DataTableProps<SaleOrder>['actions'] = {
  width: 124,
  render: ({ id, receiptId, arrearsAmount, voidReason }) => (
    <>
      {receiptId && <ReceiptButton id={receiptId} />}
      {arrearsAmount > 0 && <PayArrearsButton id={id} />}
      {voidReason && <Tag>已作废</Tag>}
    </>
  ),
};

export function StudentOrders({ studentId }: { studentId: string }): ReactNode {
  const { serialNumber, day, summary, due, paid, arrears, cashier } = orderColumns;
  return (
    <ListTable
      list={useList(orders.list, { studentId })}
      columns={[serialNumber, day, summary, due, paid, arrears, cashier]}
      actions={orderActions}
      whenEmpty="还没有订单"
    />
  );
}
