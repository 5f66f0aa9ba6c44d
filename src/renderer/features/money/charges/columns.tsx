import { Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { chargeStatuses, requestStatuses, type Charge } from '@shared/money';
import { Owed } from '@kit/display';
import { useToday } from '@kit/hooks';
import {
  countColumn,
  dayColumn,
  moneyColumn,
  timeColumn,
  type Column,
  type DataTableProps,
} from '@kit/list';
import { familyPhoneColumn, studentLinkColumn } from '@features/students';
import { ClassLink } from '@features/teaching';
import { CarryLink } from '../entitlements/EntitlementButtons';
import { counted } from '../entitlements/describe';
import { ReceiptButton } from '../receipts/ReceiptButton';
import { RefundButton } from '../refunds/RefundButton';
import { ChargeLink } from './ChargeLink';
import { PayArrearsButton } from './PayArrearsButton';

function Bought({
  id,
  classId,
  className,
  endDate,
  status,
  residueLessonNumber,
}: Charge): ReactNode {
  const isLapsed = (endDate ?? '9999') < useToday() && residueLessonNumber > 0;
  if (classId) return <ClassLink id={classId} className={className} />;
  return (
    <>
      <ChargeLink id={id}>{className}</ChargeLink>
      {endDate && status === 'open' && (
        <Typography.Paragraph
          type={isLapsed ? 'danger' : 'secondary'}
          style={{ margin: 0, fontSize: 12 }}
        >
          {endDate} {isLapsed ? '已过期' : '到期'}
        </Typography.Paragraph>
      )}
    </>
  );
}

/** Lessons go without saying. */
const sizeColumn = (
  field: 'lessonNumber' | 'residueLessonNumber',
  title: string,
  width: number,
): Column<Charge> => ({
  ...countColumn<Charge>(field, title, width),
  render: (row) => (row.kind === 'class' ? row[field] : counted(row.kind, row[field])),
});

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
  class: {
    field: 'className',
    title: '班级或课包',
    width: 132,
    wraps: true,
    render: (row) => <Bought {...row} />,
  },
  lessonsLeft: sizeColumn('residueLessonNumber', '剩余课节', 80),
  amountLeft: moneyColumn('residueAmount', '剩余金额'),
  arrears: {
    ...moneyColumn<Charge>('arrearsAmount', '欠费', 80),
    render: (row) => <Owed yuan={row.arrearsAmount} />,
  },
  lessons: sizeColumn('lessonNumber', '课节', 64),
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
  width: 184,
  render: (charge) => {
    const { id, receiptId, status, arrearsAmount, residueLessonNumber, requestStatus } = charge;
    return (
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
        {residueLessonNumber > 0 && <CarryLink charge={charge} />}
        {status !== 'open' && <Tag>{chargeStatuses[status]}</Tag>}
      </>
    );
  },
};
