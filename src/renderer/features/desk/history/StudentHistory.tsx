import { Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ExportEndpoints } from '@shared/platform';
import {
  history,
  pastAttendanceSheets,
  pastPaymentSheets,
  type PastAttendance,
  type PastPayment,
  type PastRecord,
} from '@shared/desk';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Hint } from '@kit/display';
import {
  countColumn,
  ListTable,
  moneyColumn,
  useList,
  type Column,
  type ListEndpoint,
} from '@kit/list';
import { ExportButton } from '@kit/sheets';

type Kind = keyof typeof history;

const day: Column<PastRecord> = { field: 'day', title: '日期', width: 104, sortable: true };
const className: Column<PastRecord> = { field: 'className', title: '班级', width: 140 };
const status: Column<PastRecord> = { field: 'status', title: '状态', width: 76 };
const campus: Column<PastRecord> = { field: 'schoolName', title: '校区', width: 96, minor: true };
const remark: Column<PastRecord> = {
  field: 'remark',
  title: '备注',
  width: 170,
  wraps: true,
  minor: true,
};

const attendanceColumns: Column<PastAttendance>[] = [
  day,
  className,
  { field: 'courseName', title: '课程', width: 140 },
  status,
  countColumn('units', '课时'),
  { field: 'teacher', title: '上课老师', width: 96 },
  remark,
  campus,
];

const paymentColumns: Column<PastPayment>[] = [
  day,
  { field: 'type', title: '类型', width: 64 },
  { field: 'item', title: '项目', width: 170, wraps: true },
  moneyColumn('amount', '金额', 96),
  { field: 'method', title: '支付方式', width: 84 },
  { field: 'receiptNo', title: '原收据号', width: 120, wraps: true },
  status,
  remark,
  { ...className, minor: true },
  { field: 'cashier', title: '经办人', width: 76, minor: true },
  campus,
];

function useCount(kind: Kind, studentId: string): number {
  const endpoint: ListEndpoint<PastRecord> = history[kind];
  const mayRead = useCan(endpoint.access) && studentId;
  return (
    useRead(endpoint, mayRead ? { studentId, pageSize: 1 } : null, { quiet: true }).current
      ?.total ?? 0
  );
}

/** The kinds of which the user may see some record of this student. */
function useKinds(studentId: string): { value: Kind; label: string }[] {
  const [lessons, payments] = [useCount('attendance', studentId), useCount('payments', studentId)];
  return [
    ...(lessons > 0 ? [{ value: 'attendance' as const, label: `考勤 ${lessons}` }] : []),
    ...(payments > 0 ? [{ value: 'payments' as const, label: `缴费 ${payments}` }] : []),
  ];
}

export const useHasHistory = (studentId: string): boolean => useKinds(studentId).length > 0;

interface RecordsProps<Row> {
  studentId: string;
  endpoint: ListEndpoint<Row>;
  sheets: ExportEndpoints;
  columns: Column<Row>[];
  switcher: ReactNode;
}

function Records<Row extends PastRecord>({
  studentId,
  endpoint,
  sheets,
  columns,
  switcher,
}: RecordsProps<Row>): ReactNode {
  const list = useList(endpoint, { studentId });
  return (
    <>
      <div className="toolbar">
        {switcher}
        <Hint>原来的系统留下的记录，只供查看，不计入余额和报表。</Hint>
        <div className="toolbar-actions">
          <ExportButton sheets={sheets} list={list} />
        </div>
      </div>
      <ListTable list={list} columns={columns} whenEmpty="没有迁入前的记录" />
    </>
  );
}

export function StudentHistory({ studentId }: { studentId: string }): ReactNode {
  const kinds = useKinds(studentId);
  const [chosen, setChosen] = useState<Kind>();
  const kind = (kinds.find(({ value }) => value === chosen) ?? kinds[0])?.value;
  if (!kind) return null;
  const shared = {
    studentId,
    switcher: <Segmented value={kind} options={kinds} onChange={setChosen} />,
  };
  return kind === 'attendance' ? (
    <Records
      key={kind}
      {...shared}
      endpoint={history.attendance}
      sheets={pastAttendanceSheets}
      columns={attendanceColumns}
    />
  ) : (
    <Records
      key={kind}
      {...shared}
      endpoint={history.payments}
      sheets={pastPaymentSheets}
      columns={paymentColumns}
    />
  );
}
