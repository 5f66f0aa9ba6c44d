import type { ReactNode } from 'react';
import { dayIn } from '@shared/platform';
import { credit, postingKinds, type StatementLine } from '@shared/money';
import { NOTHING } from '@kit/display';
import { ListTable, moneyColumn, timeColumn, useList, type Column } from '@kit/list';
import { PayMethodName } from '../pay-accounts/pay-methods';
import { ReceiptButton } from '../receipts/ReceiptButton';
import { SlipButton } from '../refunds/SlipButton';

function noteOf({ note, tradeNo, createTime, businessDay }: StatementLine): string | null {
  const booked = businessDay !== dayIn(createTime) && `记入 ${businessDay}`;
  return [note, tradeNo && `单号 ${tradeNo}`, booked].filter(Boolean).join('，') || null;
}

const columns: Column<StatementLine>[] = [
  timeColumn('createTime', '时间'),
  {
    field: 'className',
    title: '账户',
    width: 150,
    render: (row) => row.className ?? (row.kind === 'goods' ? NOTHING : '账户余额'),
  },
  { field: 'kind', title: '项目', width: 80, known: postingKinds },
  moneyColumn('amount', '金额'),
  { field: 'payMethod', title: '方式', width: 64, wraps: true, as: PayMethodName },
  { field: 'note', title: '说明', width: 190, wraps: true, render: noteOf },
  { field: 'schoolName', title: '校区', width: 96 },
  { field: 'cashierName', title: '经办人', width: 70 },
];

const voucherOf = ({ receiptId, refundId }: StatementLine): ReactNode =>
  receiptId ? <ReceiptButton id={receiptId} /> : refundId && <SlipButton id={refundId} />;

export function Statement({ studentId }: { studentId: string }): ReactNode {
  const list = useList(credit.statement, { studentId });
  return (
    <ListTable
      list={list}
      columns={columns}
      actions={{ width: 64, render: voucherOf }}
      whenEmpty="还没有资金往来"
    />
  );
}
