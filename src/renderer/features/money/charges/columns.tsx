import { Tag, Typography } from 'antd';
import { formatYuan } from '@shared/platform';
import { chargeStatuses, requestStatuses, type Charge } from '@shared/money';
import { Owed } from '@kit/display';
import {
  countColumn,
  dayColumn,
  moneyColumn,
  timeColumn,
  type Column,
  type DataTableProps,
} from '@kit/list';
import { familyPhoneColumn, studentLinkColumn } from '@features/students';
import { classLinkColumn } from '@features/teaching';
import { ReceiptButton } from '../receipts/ReceiptButton';
import { RefundButton } from '../refunds/RefundButton';
import { ChargeLink } from './ChargeLink';
import { PayArrearsButton } from './PayArrearsButton';

export const chargeColumns = {
  serialNumber: {
    field: 'serialNumber',
    title: '流水号',
    width: 164,
    render: (row) => <ChargeLink id={row.id}>{row.serialNumber}</ChargeLink>,
  },
  time: timeColumn('chargeTime', '收费时间'),
  day: dayColumn('chargeTime', '收费日期'),
  student: studentLinkColumn(),
  phone: familyPhoneColumn,
  class: { ...classLinkColumn<Charge>(132), wraps: true },
  lessonsLeft: countColumn('residueLessonNumber', '剩余课节'),
  amountLeft: moneyColumn('residueAmount', '剩余金额'),
  arrears: {
    ...moneyColumn<Charge>('arrearsAmount', '欠费', 80),
    render: (row) => <Owed yuan={row.arrearsAmount} />,
  },
  lessons: countColumn('lessonNumber', '课节', 48),
  receivable: moneyColumn('receivableAmount', '应收学费'),
  paid: {
    ...moneyColumn<Charge>('paidAmount', '实收学费', 100),
    wraps: true,
    render: ({ paidAmount, carriedInAmount }) => (
      <>
        <div>{formatYuan(paidAmount)}</div>
        {carriedInAmount > 0 && (
          <Typography.Text type="secondary" style={{ fontSize: 12 }}>
            转入 {formatYuan(carriedInAmount)}
          </Typography.Text>
        )}
      </>
    ),
  },
  goods: moneyColumn('goodsAmount', '教材费', 72),
  usedAmount: moneyColumn('courseRemoveAmount', '课消金额'),
  discount: moneyColumn('discountAmount', '优惠', 76),
  campus: { field: 'schoolName', title: '校区', width: 96, minor: true },
  cashier: { field: 'cashierName', title: '收款人', width: 70, minor: true },
} satisfies Record<string, Column<Charge>>;

export const chargeActions: DataTableProps<Charge>['actions'] = {
  width: 144,
  render: ({ id, receiptId, status, arrearsAmount, residueLessonNumber, requestStatus }) => (
    <>
      {receiptId && <ReceiptButton id={receiptId} />}
      {arrearsAmount > 0 && <PayArrearsButton chargeId={id} />}
      {requestStatus === 'pending' ? (
        <Tag color="warning">{requestStatuses.pending}</Tag>
      ) : (
        residueLessonNumber > 0 && (
          <RefundButton draft={{ chargeId: id }}>{requestStatus ? '退款' : '退费'}</RefundButton>
        )
      )}
      {status !== 'open' && <Tag>{chargeStatuses[status]}</Tag>}
    </>
  ),
};
