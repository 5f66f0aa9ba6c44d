import { Input } from 'antd';
import type { ReactNode } from 'react';
import { ADMIN_ROLE, isBuiltInRole, roles, type Role } from '@shared/platform';
import { DialogLink } from '@kit/controls';
import { Field, RecordDialog, UniqueField, type EditorProps } from '@kit/form';
import { RecordList, type Column } from '@kit/list';
import { GrantsDialog } from './GrantsDialog';

const columns: Column<Role>[] = [
  { field: 'roleName', title: '角色名称', width: 180 },
  { field: 'roleCode', title: '角色编码', width: 160, sortable: true },
  { field: 'description', title: '说明', width: 500 },
];

function RoleEditor({ row }: EditorProps<Role>): ReactNode {
  return (
    <RecordDialog records={roles} row={row} columns={2}>
      <Field name="roleName" label="角色名称" required />
      <UniqueField
        name="roleCode"
        label="角色编码"
        required
        among={{ tableName: 'sys_role', fieldName: 'role_code', dataId: row?.id }}
      >
        <Input disabled={Boolean(row)} placeholder="如 consultant" />
      </UniqueField>
      <Field name="description" label="说明" span="wide" />
    </RecordDialog>
  );
}

export default function RoleList(): ReactNode {
  const renderActions = (row: Role): ReactNode => (
    <DialogLink
      access={roles.saveGrants.access}
      whyNot={row.roleCode === ADMIN_ROLE ? '始终拥有全部权限' : undefined}
      dialog={<GrantsDialog role={row} />}
    >
      授权
    </DialogLink>
  );

  return (
    <RecordList
      records={roles}
      nameOf={(row) => row.roleName}
      search="角色名称或编码"
      whyKept={(row) => (isBuiltInRole(row.roleCode) ? '内置角色不能删除' : undefined)}
      columns={columns}
      actions={{ width: 42, render: renderActions }}
      whenEmpty="还没有角色"
      Editor={RoleEditor}
    />
  );
}
