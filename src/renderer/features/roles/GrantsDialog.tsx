import { Checkbox, Tree, Typography, type TreeDataNode } from 'antd';
import type { ReactNode } from 'react';
import { dataRules, RuleStatus, type DataRule } from '@shared/contract/data-rules';
import { roles, type PermissionNode, type Role } from '@shared/contract/roles';
import { useRead } from '../../kit/api/use-read';
import { Field } from '../../kit/form/CommandForm';
import { FormDialog } from '../../kit/form/FormDialog';
import { joined } from '../../kit/form/joined';
import { toggleGrant } from './toggle-grant';

const LIST_HEIGHT = 'calc(100vh - 300px)';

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
      style={{ maxHeight: LIST_HEIGHT, overflow: 'auto' }}
      treeData={toTreeData(tree)}
      checkedKeys={value}
      onCheck={(_keys, { node, checked }) =>
        onChange?.(toggleGrant(tree, value, String(node.key), checked))
      }
    />
  );
}

function toRuleOption(rule: DataRule): { value: string; label: ReactNode } {
  const label = (
    <>
      {rule.ruleName}
      {rule.status === RuleStatus.disabled && '（已停用）'}
      <br />
      <Typography.Text type="secondary">
        {rule.pageTitle}：{rule.ruleText}
      </Typography.Text>
    </>
  );
  return { value: rule.id, label };
}

export function GrantsDialog({ role, onClose }: { role: Role; onClose: () => void }): ReactNode {
  const tree = useRead(roles.permissionTree, {}).current?.treeList;
  const grants = useRead(roles.grants, { roleId: role.id }, { uncached: true }).current?.join();
  const rules = useRead(dataRules.search, {}, { uncached: true }).current;
  if (!tree || !rules || grants === undefined) return null;
  const ruleIds = rules
    .filter(({ roleIds }) => roleIds.includes(role.id))
    .map(({ id }) => id)
    .join();

  return (
    <FormDialog
      title={`授权：${role.roleName}`}
      width={760}
      columns={2}
      endpoint={roles.saveGrants}
      initialValues={{
        roleId: role.id,
        permissionIds: grants,
        lastPermissionIds: grants,
        ruleIds,
        lastRuleIds: ruleIds,
      }}
      onDone={onClose}
      onClose={onClose}
    >
      <Field name="permissionIds" label="可以打开的页面和可以使用的按钮" {...joined()}>
        <PermissionTree tree={tree} />
      </Field>
      <Field
        name="ruleIds"
        label="数据规则：只能看到符合条件的记录"
        tooltip="同一页面勾选多条时，须同时符合。规则在“菜单管理”里添加。"
        {...joined()}
      >
        <Checkbox.Group
          style={{ display: 'grid', gap: 8, maxHeight: LIST_HEIGHT, overflow: 'auto' }}
          options={rules.map(toRuleOption)}
        />
      </Field>
    </FormDialog>
  );
}
