import { labels } from '@shared/platform';
import type { Refund } from '@shared/money';
import { dayColumn, moneyColumn, timeColumn, type Column, type DataTableProps } from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { ClassLink } from '@features/teaching';
import { SlipButton } from './SlipButton';

export const refundColumns = {
  serialNumber: { field: 'returnSerialNumber', title: '退费流水号', width: 164 },
  time: timeColumn('returnChargeTime', '退费时间'),
  day: dayColumn('returnChargeTime', '退费日期'),
  student: studentLinkColumn(),
  class: {
    field: 'className',
    title: '班级',
    width: 132,
    wraps: true,
    render: ({ classId, className }) =>
      classId && className ? <ClassLink id={classId} className={className} /> : '账户余额',
  },
  refunded: moneyColumn('actualAmount', '实退金额'),
  deducted: moneyColumn('deductAmount', '扣除金额', 76),
  amountLeft: moneyColumn('residueAmount', '剩余金额'),
  usedAmount: moneyColumn('coursePastAmount', '课消金额'),
  chargeNumber: { field: 'serialNumber', title: '收费流水号', width: 164 },
  method: { field: 'payMethod', title: '退款方式', width: 74, known: labels.payMethod },
  reason: { field: 'reason', title: '说明', width: 130 },
  campus: { field: 'schoolName', title: '校区', width: 96, minor: true },
  cashier: { field: 'cashierName', title: '经办人', width: 70, minor: true },
} satisfies Record<string, Column<Refund>>;

export const refundActions: DataTableProps<Refund>['actions'] = {
  width: 64,
  render: ({ id }) => <SlipButton id={id} />,
};
