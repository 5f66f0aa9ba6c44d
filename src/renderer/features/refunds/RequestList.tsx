import { Card, Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { refundRequests, type RefundRequest } from '@shared/contract/refund-requests';
import { formatYuan } from '@shared/rules/money';
import { requestStatuses, type RequestStatus } from '@shared/rules/refund';
import { dateOf, dayIn } from '@shared/time';
import { useSession } from '../../app/session';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { ReasonDialog } from '../../kit/form/ReasonDialog';
import { moneyColumn } from '../../kit/list/columns';
import type { Column } from '../../kit/list/DataTable';
import { FilterBar, type Filter } from '../../kit/list/FilterBar';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { useOverlay } from '../../kit/Overlays';
import { useCan } from '../../kit/use-can';
import { useNow } from '../../kit/use-now';
import { studentLinkColumn } from '../students/student-link-column';
import { RefundButton } from './RefundButton';

const COLOURS: Partial<Record<RequestStatus, string>> = {
  pending: 'warning',
  approved: 'processing',
  paid: 'success',
};

const isLive = ({ status }: RefundRequest): boolean =>
  status === 'pending' || status === 'approved';

function DueDate(request: RefundRequest): ReactNode {
  const isLate = request.dueDate < dateOf(useNow()) && isLive(request);
  return (
    <Typography.Text type={isLate ? 'danger' : undefined}>
      {request.dueDate}
      {isLate && ' 已超期'}
    </Typography.Text>
  );
}

const columns: Column<RefundRequest>[] = [
  studentLinkColumn(),
  { field: 'className', title: '班级', width: 140, render: (row) => row.className ?? '账户余额' },
  moneyColumn('actualAmount', '申请退款'),
  moneyColumn('deductAmount', '扣除', 70),
  {
    field: 'reason',
    title: '说明',
    width: 130,
    wraps: true,
    render: ({ reason, verdict }) => (verdict ? `${reason}（驳回：${verdict}）` : reason),
  },
  {
    field: 'status',
    title: '状态',
    width: 76,
    render: ({ status }) => <Tag color={COLOURS[status]}>{requestStatuses[status]}</Tag>,
  },
  {
    field: 'dueDate',
    title: '最迟退款',
    width: 100,
    wraps: true,
    sortable: true,
    render: (row) => <DueDate {...row} />,
  },
  {
    field: 'createTime',
    title: '申请日期',
    width: 96,
    render: (row) => dayIn(row.createTime),
  },
  { field: 'requesterName', title: '申请人', width: 70 },
  { field: 'deciderName', title: '审批人', width: 70 },
];

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'status', label: '状态', known: requestStatuses },
];

function Actions(request: RefundRequest): ReactNode {
  const { id, status, chargeId, studentId, schoolId, cause, reason, deductAmount, payMethod } =
    request;
  const [approve, withdraw] = [
    useCommand(refundRequests.approve),
    useCommand(refundRequests.withdraw),
  ];
  const canApprove = useCan('refund:approve');
  const open = useOverlay();
  const subject = `退给${request.studentName}的家长 ${formatYuan(request.actualAmount)} 元`;
  const reject = (): void =>
    open((close) => (
      <ReasonDialog
        title="驳回退费"
        submitText="驳回"
        endpoint={refundRequests.reject}
        input={{ id }}
        onClose={close}
      >
        不同意{subject}。学费仍留在账上。
      </ReasonDialog>
    ));
  return (
    <>
      {status === 'approved' && (
        <RefundButton
          draft={{ chargeId, studentId, schoolId, cause, reason, deductAmount, payMethod }}
        >
          退款
        </RefundButton>
      )}
      {status === 'pending' && (
        <ActionButton
          type="link"
          access="refund:approve"
          confirm={{ question: '批准这笔退费吗？', subject }}
          onClick={() => approve({ id })}
        >
          批准
        </ActionButton>
      )}
      {canApprove ? (
        <ActionButton type="link" danger onClick={reject}>
          驳回
        </ActionButton>
      ) : (
        <ActionButton
          type="link"
          access="refund:add"
          confirm={{ question: '撤回这份申请吗？', subject }}
          onClick={() => withdraw({ id })}
        >
          撤回
        </ActionButton>
      )}
    </>
  );
}

export default function RequestList(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(refundRequests.list, {}, campusFilter);
  return (
    <Card size="small">
      <FilterBar list={list} search="学员姓名、拼音、手机尾号" filters={filters} />
      <ListTable
        list={list}
        columns={[
          ...columns,
          campuses.length > 1 && { field: 'schoolName', title: '校区', width: 96 },
        ]}
        actions={{ width: 92, render: (row) => isLive(row) && <Actions {...row} /> }}
        whenEmpty="没有退费申请。金额较大的退费会在这里等待审批"
      />
    </Card>
  );
}
