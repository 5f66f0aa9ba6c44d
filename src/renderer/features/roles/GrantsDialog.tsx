import { Tree, type TreeDataNode } from 'antd';
import type { ReactNode } from 'react';
import { roles, type PermissionNode, type Role } from '@shared/contract/roles';
import { useRead } from '../../kit/api/use-read';
import { Field } from '../../kit/form/CommandForm';
import { FormDialog } from '../../kit/form/FormDialog';
import { joined } from '../../kit/form/joined';
import { toggleGrant } from './toggle-grant';

function toTreeData(nodes: PermissionNode[]): TreeDataNode[] {
  return nodes.map(({ key, slotTitle, isGroup, children }) => ({
    key,
    title: slotTitle,
    checkable: !isGroup,
    children: toTreeData(children ?? []),
  }));
}

interface TreeProps {
  tree: PermissionNode[];
  value?: string[];
  onChange?: (granted: string[]) => void;
}

function PermissionTree({ tree, value = [], onChange }: TreeProps): ReactNode {
  return (
    <Tree
      checkable
      checkStrictly
      defaultExpandAll
      selectable={false}
      style={{ maxHeight: 'calc(100vh - 300px)', overflow: 'auto' }}
      treeData={toTreeData(tree)}
      checkedKeys={value}
      onCheck={(_keys, { node, checked }) =>
        onChange?.(toggleGrant(tree, value, String(node.key), checked))
      }
    />
  );
}

export function GrantsDialog({ role, onClose }: { role: Role; onClose: () => void }): ReactNode {
  const tree = useRead(roles.permissionTree, {}).current?.treeList;
  const grants = useRead(roles.grants, { roleId: role.id }, { uncached: true }).current?.join();
  if (!tree || grants === undefined) return null;

  return (
    <FormDialog
      title={`授权：${role.roleName}`}
      width={520}
      columns={1}
      endpoint={roles.saveGrants}
      initialValues={{ roleId: role.id, permissionIds: grants, lastPermissionIds: grants }}
      onDone={onClose}
      onClose={onClose}
    >
      <Field name="permissionIds" label="可以打开的页面和可以使用的按钮" {...joined()}>
        <PermissionTree tree={tree} />
      </Field>
    </FormDialog>
  );
}
