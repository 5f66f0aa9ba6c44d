import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { departments, type DepartmentNode } from '@shared/contract/departments';
import type { InputOf } from '@shared/contract/endpoint';
import { roles } from '@shared/contract/roles';
import type { UniqueField as UniqueName } from '@shared/contract/uniqueness';
import { users, type User } from '@shared/contract/users';
import { labels } from '@shared/labels';
import { useSession } from '../../app/session';
import { useRead } from '../../kit/api/use-read';
import { Field } from '../../kit/form/CommandForm';
import { joined } from '../../kit/form/joined';
import { RecordDialog, type EditorProps } from '../../kit/form/RecordDialog';
import { UniqueField } from '../../kit/form/UniqueField';
import { CodeSelect } from '../../kit/inputs/selects';
import { DateInput, PhoneInput } from '../../kit/inputs/typed-inputs';

const UserField = Field<keyof InputOf<typeof users.add>>;
const BY_LABEL = { optionFilterProp: 'label' };

function placesIn(nodes: DepartmentNode[], prefix = ''): { value: string; label: string }[] {
  return nodes.flatMap(({ id, parentId, departName, children }) => [
    { value: id, label: parentId ? prefix + departName : '总部（可见全部校区）' },
    ...placesIn(children ?? [], parentId ? `${prefix}${departName} / ` : ''),
  ]);
}

export function UserEditor({ row, onClose }: EditorProps<User>): ReactNode {
  const { campusId, workplaces } = useSession();
  const { data: allRoles = [] } = useRead(roles.all, {});
  const { data: tree = [] } = useRead(departments.tree, {});
  const isOutsideHeadOffice = !workplaces.some(({ id }) => id === tree[0]?.id);
  const among = (fieldName: UniqueName) =>
    ({ tableName: 'sys_user', fieldName, dataId: row?.id }) as const;

  return (
    <RecordDialog
      records={users}
      holdsLists
      row={row}
      defaults={{ selecteddeparts: campusId }}
      onClose={onClose}
    >
      <UserField name="realname" label="姓名" required>
        <Input />
      </UserField>
      <UniqueField name="username" label="登录账号" required among={among('username')}>
        <Input disabled={Boolean(row)} />
      </UniqueField>
      {!row && (
        <UserField name="password" label="初始密码" required>
          <Input.Password autoComplete="new-password" placeholder="至少 6 位" />
        </UserField>
      )}
      <UserField name="selectedroles" label="角色" span="wide" {...joined()}>
        <Select
          mode="multiple"
          placeholder="没有角色的员工只能看到首页"
          showSearch={BY_LABEL}
          labelRender={({ label }) => label ?? '…'}
          options={allRoles.map(({ id, roleName, isGrantable }) => ({
            value: id,
            label: roleName,
            disabled: !isGrantable,
          }))}
        />
      </UserField>
      <UserField name="selecteddeparts" label="校区与部门" span="wide" {...joined()}>
        <Select
          mode="multiple"
          placeholder="员工只能看到所选校区的学员和收费"
          showSearch={BY_LABEL}
          labelRender={({ label }) => label ?? '其他校区'}
          options={placesIn(tree).slice(isOutsideHeadOffice ? 1 : 0)}
        />
      </UserField>
      <UserField
        name="post"
        label="职务"
        tooltip="校长和教师可以任课；校长和教务可以担任班级的教务老师。"
      >
        <CodeSelect allowClear known={labels.post} />
      </UserField>
      <UniqueField name="workNo" label="工号" among={among('work_no')}>
        <Input />
      </UniqueField>
      <UserField
        name="expirationTime"
        label="到期日期"
        tooltip="过了这一天，账号就不能再用。留空表示长期有效。"
      >
        <DateInput />
      </UserField>
      <UniqueField name="phone" label="手机号" among={among('phone')}>
        <PhoneInput />
      </UniqueField>
      <UniqueField name="email" label="邮箱" among={among('email')}>
        <Input />
      </UniqueField>
      <UserField name="sex" label="性别">
        <CodeSelect allowClear known={labels.sex} />
      </UserField>
    </RecordDialog>
  );
}
