import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { payNameOf, refunds, type Refund } from '@shared/money';
import { DialogLink } from '@kit/controls';
import type { Overlay } from '@kit/display';
import { ReasonDialog } from '@kit/form';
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
    title: '退的是',
    width: 132,
    wraps: true,
    render: ({ classId, className, itemName }) =>
      classId && className ? (
        <ClassLink id={classId} className={className} />
      ) : (
        (className ?? itemName ?? '账户余额')
      ),
  },
  refunded: moneyColumn('actualAmount', '实退金额'),
  deducted: moneyColumn('deductAmount', '扣除金额', 76),
  amountLeft: moneyColumn('residueAmount', '剩余金额'),
  usedAmount: moneyColumn('coursePastAmount', '课消金额'),
  chargeNumber: { field: 'serialNumber', title: '收费流水号', width: 164 },
  method: {
    field: 'payMethod',
    title: '退款方式',
    width: 74,
    wraps: true,
    render: ({ payments }) => payments.map(payNameOf).join('、'),
  },
  reason: { field: 'reason', title: '说明', width: 130 },
  campus: { field: 'schoolName', title: '校区', width: 96, minor: true },
  cashier: { field: 'cashierName', title: '经办人', width: 70, minor: true },
} satisfies Record<string, Column<Refund>>;

function ReverseLink({ id, studentName, actualAmount, chargeId, itemName }: Refund): ReactNode {
  const restored = chargeId
    ? '退掉的课恢复；退了班的，请重新报名'
    : itemName
      ? '物品重新记为售出'
      : '余额恢复';
  const dialog: Overlay = (
    <ReasonDialog title="撤销退费" submitText="撤销退费" endpoint={refunds.reverse} input={{ id }}>
      只用于录错的退费。退给{studentName}家长的 {formatYuan(actualAmount)}{' '}
      元记回账上，请确认钱没有付出或已经收回。{restored}。
    </ReasonDialog>
  );
  return (
    <DialogLink danger access={refunds.reverse.access} dialog={dialog}>
      撤销
    </DialogLink>
  );
}

export const refundActions: DataTableProps<Refund>['actions'] = {
  width: 116,
  render: (refund) => (
    <>
      <SlipButton id={refund.id} />
      {refund.voidReason ? (
        <Tag title={refund.voidReason}>已撤销</Tag>
      ) : (
        <ReverseLink {...refund} />
      )}
    </>
  ),
};
