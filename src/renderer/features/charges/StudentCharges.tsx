import { Segmented, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { charges, type Charge } from '@shared/contract/charges';
import { credit } from '@shared/contract/credit';
import { refunds, type Refund } from '@shared/contract/refunds';
import { formatYuan } from '@shared/rules/money';
import { useRead } from '../../kit/api/use-read';
import type { Column } from '../../kit/list/DataTable';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { refundActions, refundColumns } from '../refunds/columns';
import { RefundButton } from '../refunds/RefundButton';
import { chargeActions, chargeColumns } from './columns';
import { Statement } from './Statement';
import { UnpaidLessons } from './UnpaidLessons';

interface Props {
  studentId: string;
}

/** On a student's own page, who they are matters least. */
function studentLast<Row>(
  columns: Record<'student' | 'studentNo' | 'phone', Column<Row>>,
): Column<Row>[] {
  const { student, studentNo, phone, ...rest } = columns;
  return [...Object.values<Column<Row>>(rest), student, studentNo, phone];
}

function Charges({ studentId }: Props): ReactNode {
  return (
    <ListTable
      list={useList(charges.list, { studentId })}
      columns={studentLast<Charge>(chargeColumns)}
      actions={chargeActions}
      scrollWidth={1800}
      whenEmpty="还没有收费记录，可以从“报名缴费”开始"
    />
  );
}

function Refunds({ studentId }: Props): ReactNode {
  return (
    <ListTable
      list={useList(refunds.list, { studentId })}
      columns={studentLast<Refund>(refundColumns)}
      actions={refundActions}
      whenEmpty="没有退费记录"
    />
  );
}

const views = [
  { value: 1, label: '收费', Table: Charges },
  { value: 2, label: '退费', Table: Refunds },
  { value: 3, label: '资金明细', Table: Statement },
];

export function StudentCharges({ studentId }: Props): ReactNode {
  const [chosen, setChosen] = useState(1);
  const { data: balances = [] } = useRead(credit.balances, { studentId });
  const Table = views.find(({ value }) => value === chosen)?.Table ?? Charges;
  return (
    <>
      <div className="toolbar">
        <Segmented
          options={views.map(({ value, label }) => ({ value, label }))}
          value={chosen}
          onChange={setChosen}
        />
        {balances.map(({ schoolId, schoolName, creditAmount }) => (
          <span key={schoolId}>
            {schoolName}余额 <Typography.Text strong>{formatYuan(creditAmount)}</Typography.Text> 元
            <RefundButton draft={{ studentId, schoolId }}>退还余额</RefundButton>
          </span>
        ))}
      </div>
      <UnpaidLessons of={{ studentId }} />
      <Table studentId={studentId} />
    </>
  );
}
