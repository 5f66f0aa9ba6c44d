import { Grid, Segmented, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan, limits } from '@shared/platform';
import { charges, credit, entitlements, refunds } from '@shared/money';
import { useRead } from '@kit/api';
import { Note } from '@kit/display';
import { extra, ListTable, useList } from '@kit/list';
import { UnpaidLessons } from '../charges/UnpaidLessons';
import { chargeActions, chargeColumns as charge } from '../charges/columns';
import { describeUsable } from '../entitlements/describe';
import { Uses } from '../entitlements/histories';
import { LiveRequest, useLiveRequests } from '../refunds/LiveRequests';
import { RefundButton } from '../refunds/RefundButton';
import { refundActions, refundColumns as refund } from '../refunds/columns';
import { StudentOrders } from '../sales/columns';
import { Statement } from './Statement';

interface Props {
  studentId: string;
}

// A laptop has room for these. The rest is in a charge's details, and on a refund's slip.
function Charges({ studentId }: Props): ReactNode {
  const isWide = Grid.useBreakpoint().xxl ?? false;
  return (
    <ListTable
      list={useList(charges.list, { studentId })}
      columns={[
        charge.serialNumber,
        isWide ? charge.time : charge.day,
        charge.class,
        charge.lessons,
        extra(charge.receivable, isWide),
        extra(charge.discount, isWide),
        charge.paid,
        extra(charge.goods, isWide),
        extra(charge.usedAmount, isWide),
        charge.lessonsLeft,
        charge.amountLeft,
        charge.arrears,
      ]}
      actions={chargeActions}
      whenEmpty="还没有收费记录，可以从“报名缴费”开始"
    />
  );
}

function Refunds({ studentId }: Props): ReactNode {
  const isWide = Grid.useBreakpoint().xxl ?? false;
  return (
    <ListTable
      list={useList(refunds.list, { studentId })}
      columns={[
        refund.serialNumber,
        refund.time,
        refund.class,
        extra(refund.chargeNumber, isWide),
        extra(refund.usedAmount, isWide),
        refund.amountLeft,
        refund.deducted,
        refund.refunded,
        refund.method,
        refund.reason,
        extra(refund.cashier, isWide),
      ]}
      actions={refundActions}
      whenEmpty="没有退费记录"
    />
  );
}

/** What the student can use that is on a sibling's account, or another campus's. */
function Elsewhere({ studentId }: Props): ReactNode {
  const usable = useRead(entitlements.usable, { studentId }).current ?? [];
  const query = usable.length > 0 ? { studentId, status: 'open', pageSize: limits.pageSize } : null;
  const own = useRead(charges.list, query).current?.records;
  const others = usable.filter(({ id }) => own?.every((one) => one.id !== id));
  return (
    others.length > 0 && (
      <Note title={`还可以用兄弟姐妹或其他校区的：${others.map(describeUsable).join('；')}`} />
    )
  );
}

const views = [
  { value: 1, label: '收费', Table: Charges },
  { value: 4, label: '订单', Table: StudentOrders },
  { value: 5, label: '扣课记录', Table: Uses },
  { value: 2, label: '退费', Table: Refunds },
  { value: 3, label: '资金明细', Table: Statement },
];

export function StudentCharges({ studentId }: Props): ReactNode {
  const [chosen, setChosen] = useState(1);
  const { data: balances = [] } = useRead(credit.balances, { studentId });
  const requests = useLiveRequests(studentId);
  const Table = views.find(({ value }) => value === chosen)?.Table ?? Charges;
  return (
    <>
      <div className="toolbar">
        <Segmented
          options={views.map(({ value, label }) => ({ value, label }))}
          value={chosen}
          onChange={setChosen}
        />
        {balances.map(({ schoolId, schoolName, creditAmount, familyAmount, deposits }) => (
          <span key={schoolId}>
            {schoolName}余额 <Typography.Text strong>{formatYuan(familyAmount)}</Typography.Text> 元
            {familyAmount > creditAmount &&
              `（${formatYuan(familyAmount - creditAmount)} 元记在兄弟姐妹名下）`}
            {deposits.length > 0 && `（含定金：${deposits.join('，')}）`}
            {creditAmount > 0 &&
              !requests.some((request) => !request.chargeId && request.schoolId === schoolId) && (
                <RefundButton draft={{ studentId, schoolId }}>退还余额</RefundButton>
              )}
          </span>
        ))}
      </div>
      {requests.map((request) => (
        <LiveRequest key={request.id} {...request} />
      ))}
      <Elsewhere studentId={studentId} />
      <UnpaidLessons of={{ studentId }} />
      <Table studentId={studentId} />
    </>
  );
}
