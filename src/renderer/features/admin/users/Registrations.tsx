import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { ellipsize } from '@shared/platform';
import { users, type Registration } from '@shared/admin';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, Dialog, useCan } from '@kit/controls';
import { Note } from '@kit/display';
import { FormDialog } from '@kit/form';
import { DataTable, pager, timeColumn, type Column } from '@kit/list';
import { AssignmentFields } from './AssignmentFields';

const columns: Column<Registration>[] = [
  { field: 'realname', title: '姓名', width: 100 },
  { field: 'username', title: '登录账号', width: 110 },
  { field: 'phone', title: '手机号', width: 116 },
  { field: 'email', title: '邮箱', width: 150 },
  timeColumn('createTime', '申请时间'),
];

function Approval({ row, onClose }: { row: Registration; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title={`批准注册：${row.realname}（${row.username}）`}
      width={560}
      columns={2}
      submitText="批准"
      endpoint={users.approve}
      initialValues={{ id: row.id }}
      guardsInput={false}
      onClose={onClose}
    >
      <Note type="warning" title="姓名是申请人自己填的。请先向本人核实账号和手机号。" />
      <AssignmentFields required />
    </FormDialog>
  );
}

/** A line above the staff list for as long as anyone is waiting. */
export function Registrations(): ReactNode {
  const canDecide = useCan(users.approve.access);
  // Quietly, because other servers of this protocol lack the call.
  const reading = useRead(users.registrations, canDecide ? {} : null, { quiet: true });
  const reject = useCommand(users.reject);
  const [isOpen, setIsOpen] = useState(false);
  const [approving, setApproving] = useState<Registration>();
  const rows = reading.data ?? [];
  if (isOpen && rows.length === 0) setIsOpen(false);

  const renderActions = (row: Registration): ReactNode => (
    <>
      <ActionLink onClick={() => setApproving(row)}>批准</ActionLink>
      <ActionLink
        danger
        confirm={{ question: '确定拒绝吗?', subject: `${row.realname}的申请会被删除。` }}
        onClick={() => reject({ id: row.id })}
      >
        拒绝
      </ActionLink>
    </>
  );
  const names = ellipsize(rows.map(({ realname }) => realname).join('、'), 30);

  return (
    <>
      {rows.length > 0 && (
        <Alert
          style={{ marginBottom: 8 }}
          type="info"
          showIcon
          title={`有 ${rows.length} 个注册申请等待审批：${names}`}
          action={
            <Button size="small" type="primary" onClick={() => setIsOpen(true)}>
              去审批
            </Button>
          }
        />
      )}
      {isOpen && !approving && (
        <Dialog title="待审批的注册" onClose={() => setIsOpen(false)}>
          <DataTable
            source={{ ...reading, rows }}
            columns={columns}
            actions={{ width: 92, render: renderActions }}
            pagination={{ ...pager, hideOnSinglePage: true }}
            whenEmpty="没有待审批的注册"
          />
        </Dialog>
      )}
      {approving && <Approval row={approving} onClose={() => setApproving(undefined)} />}
    </>
  );
}
