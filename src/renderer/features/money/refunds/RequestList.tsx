import { Card, Grid, Typography } from 'antd';
import type { ReactNode } from 'react';
import {
  refundRequests,
  requestStatuses,
  type RefundRequest,
  type RequestStatus,
} from '@shared/money';
import { useSession } from '@base/login/session';
import { useToday } from '@kit/hooks';
import {
  dayColumn,
  extra,
  FilterBar,
  ListTable,
  moneyColumn,
  useList,
  type Column,
  type Filter,
} from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { isLive, RequestActions } from './RequestActions';

const COLOURS: Partial<Record<RequestStatus, string>> = {
  pending: 'warning',
  approved: 'processing',
  paid: 'success',
};

function DueDate(request: RefundRequest): ReactNode {
  const isLate = request.dueDate < useToday() && isLive(request);
  return (
    <Typography.Text type={isLate ? 'danger' : undefined}>
      {request.dueDate}
      {isLate && ' 已超期'}
    </Typography.Text>
  );
}

const columns: Column<RefundRequest>[] = [
  studentLinkColumn(),
  {
    field: 'className',
    title: '班级',
    width: 140,
    wraps: true,
    render: (row) => row.className ?? '账户余额',
  },
  moneyColumn('actualAmount', '申请退款'),
  moneyColumn('deductAmount', '扣除', 70),
  {
    field: 'reason',
    title: '说明',
    width: 128,
    wraps: true,
    render: ({ reason, verdict }) => (verdict ? `${reason}（驳回：${verdict}）` : reason),
  },
  { field: 'status', title: '状态', width: 76, known: requestStatuses, colours: COLOURS },
  {
    field: 'dueDate',
    title: '最迟退款',
    width: 100,
    wraps: true,
    sortable: true,
    render: (row) => <DueDate {...row} />,
  },
  { field: 'requesterName', title: '申请人', width: 70, minor: true },
  { field: 'deciderName', title: '审批人', width: 70, minor: true },
];

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'status', label: '状态', known: requestStatuses },
];

export default function RequestList(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(refundRequests.list, {}, campusFilter);
  const isWide = Grid.useBreakpoint().xxl ?? false;
  return (
    <Card size="small">
      <FilterBar list={list} search="学员姓名、拼音、手机尾号" filters={filters} />
      <ListTable
        list={list}
        columns={[
          ...columns,
          extra(dayColumn<RefundRequest>('createTime', '申请日期'), isWide),
          campuses.length > 1 && { field: 'schoolName', title: '校区', width: 96 },
        ]}
        actions={{ width: 92, render: (row) => isLive(row) && <RequestActions {...row} /> }}
        whenEmpty="没有退费申请。金额较大的退费会在这里等待审批"
      />
    </Card>
  );
}
