import { Input } from 'antd';
import type { ReactNode } from 'react';
import { labels, type InputOf, type UniqueField as UniqueName } from '@shared/platform';
import { users, type User } from '@shared/admin';
import { useSession } from '@base/login/session';
import { CodeSelect, PhoneInput } from '@kit/controls';
import { Field, RecordDialog, UniqueField, type EditorProps } from '@kit/form';
import { AssignmentFields } from './AssignmentFields';

const UserField = Field<keyof InputOf<typeof users.add>>;

export function UserEditor({ row }: EditorProps<User>): ReactNode {
  const { campusId } = useSession();
  const among = (fieldName: UniqueName) =>
    ({ tableName: 'sys_user', fieldName, dataId: row?.id }) as const;

  return (
    <RecordDialog
      records={users}
      merging={{ lists: ['selectedroles', 'selecteddeparts'] }}
      row={row}
      defaults={{ selecteddeparts: campusId }}
    >
      <UserField name="realname" label="姓名" required />
      <UniqueField name="username" label="登录账号" required among={among('username')}>
        <Input disabled={Boolean(row)} />
      </UniqueField>
      {!row && (
        <UserField name="password" label="初始密码" required>
          <Input.Password autoComplete="new-password" placeholder="至少 6 位" />
        </UserField>
      )}
      <AssignmentFields />
      <UniqueField name="workNo" label="工号" among={among('work_no')} />
      <UniqueField name="phone" label="手机号" among={among('phone')} as={PhoneInput} />
      <UniqueField name="email" label="邮箱" among={among('email')} />
      <UserField name="sex" label="性别">
        <CodeSelect allowClear known={labels.sex} />
      </UserField>
    </RecordDialog>
  );
}
