import { Input, Tag } from 'antd';
import type { ReactNode } from 'react';
import { labels, UserStatus } from '@shared/platform';
import { HAS_HISTORY, users, userSheets, whyUnmanageable, type User } from '@shared/admin';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { useToday } from '@kit/hooks';
import { RecordList, type Column, type Filter } from '@kit/list';
import { Registrations } from './Registrations';
import { UserEditor } from './UserEditor';

function Standing({ status, expirationTime }: User): ReactNode {
  const today = useToday();
  if (status === UserStatus.frozen) return <Tag color="error">已冻结</Tag>;
  if (!expirationTime) return <Tag color="success">正常</Tag>;
  return expirationTime < today ? (
    <Tag color="error">已到期</Tag>
  ) : (
    <Tag color="warning">{expirationTime} 到期</Tag>
  );
}

const columns: Column<User>[] = [
  { field: 'realname', title: '姓名', width: 84, sortable: true },
  { field: 'username', title: '登录账号', width: 100, sortable: true },
  { field: 'roleNames', title: '角色', width: 96, wraps: true },
  { field: 'departNames', title: '校区与部门', width: 166, wraps: true },
  { field: 'post', title: '职务', width: 80, minor: true, known: labels.post },
  { field: 'phone', title: '手机号', width: 116, minor: true },
  { field: 'status', title: '状态', width: 130, as: Standing },
];

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'status', label: '状态', known: labels.staffStatus },
];

const whyFixed = (row: User): string | undefined =>
  row.isManageable ? undefined : whyUnmanageable(row);

function PasswordDialog({ user }: { user: User }): ReactNode {
  return (
    <FormDialog
      title={`重置密码：${user.realname}`}
      width={450}
      endpoint={users.resetPassword}
      initialValues={{ username: user.username }}
      guardsInput={false}
    >
      <Field name="password" label="新密码" required>
        <Input.Password autoComplete="new-password" placeholder="至少 6 位；对方会立即退出登录" />
      </Field>
    </FormDialog>
  );
}

export default function UserList(): ReactNode {
  const ownId = useSession().user.id;
  const freeze = useCommand(users.freeze);

  function renderActions(row: User): ReactNode {
    const isFrozen = row.status === UserStatus.frozen;
    const whyNot = row.id === ownId ? '不能对自己的账号操作' : whyFixed(row);
    const question = {
      question: '确定冻结吗?',
      subject: `${row.realname}会立即退出登录，解冻前不能再登录。`,
    };
    return (
      <>
        <DialogLink
          access={users.resetPassword.access}
          whyNot={whyNot}
          dialog={<PasswordDialog user={row} />}
        >
          重置密码
        </DialogLink>
        <ActionLink
          access={users.freeze.access}
          whyNot={whyNot}
          confirm={isFrozen ? undefined : question}
          onClick={() =>
            freeze({ ids: row.id, status: isFrozen ? UserStatus.active : UserStatus.frozen })
          }
        >
          {isFrozen ? '解冻' : '冻结'}
        </ActionLink>
      </>
    );
  }

  return (
    <>
      <Registrations />
      <RecordList
        records={users}
        sheets={userSheets}
        nameOf={(row) => row.realname}
        search="姓名、拼音、账号、手机尾号、工号"
        filters={filters}
        columns={columns}
        actions={{ width: 110, render: renderActions }}
        whyFixed={whyFixed}
        whyKept={(row) => (row.hasHistory ? HAS_HISTORY : undefined)}
        whenEmpty="这个校区还没有员工，点“新增员工”开通账号"
        Editor={UserEditor}
      />
    </>
  );
}
