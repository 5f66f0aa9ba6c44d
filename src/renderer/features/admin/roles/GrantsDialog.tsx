import { Checkbox, Form, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { dataRules, isSame, roles, RuleStatus, type DataRule, type Role } from '@shared/platform';
import { confirmDiscard } from '@base/feedback';
import { useFetch, useRead } from '@kit/api';
import { Hint } from '@kit/display';
import { Field, joined, SettingsDialog } from '@kit/form';
import { PermissionTree } from './PermissionTree';
import './grants.css';

const idsOfRulesOn = (rules: DataRule[], roleId: string): string =>
  rules
    .filter(({ roleIds }) => roleIds.includes(roleId))
    .map(({ id }) => id)
    .join();

/** Its data rules come too: without them, the copy would see more than the original. */
function CopyRole({ role, rules }: { role: Role; rules: DataRule[] }): ReactNode {
  const form = Form.useFormInstance();
  const fetchOnce = useFetch();
  const others = useRead(roles.all, {}).data?.filter(({ id }) => id !== role.id);
  const currentGrants = (): unknown => form.getFieldsValue(['permissionIds', 'ruleIds']);
  const [source, setSource] = useState<{ id: string; grants: unknown }>();

  async function copy(roleId: string): Promise<void> {
    const hasOwnTicks = source ? !isSame(currentGrants(), source.grants) : form.isFieldsTouched();
    if (hasOwnTicks && !(await confirmDiscard('照搬'))) return;
    const granted = await fetchOnce(roles.grants, { roleId });
    if (!granted) return;
    form.setFieldsValue({ permissionIds: granted.join(), ruleIds: idsOfRulesOn(rules, roleId) });
    setSource({ id: roleId, grants: currentGrants() });
  }

  return (
    <Form.Item label="照搬另一个角色的授权">
      <Select
        aria-label="照搬另一个角色的授权"
        placeholder="照搬后再增减，保存才生效"
        value={source?.id}
        options={others?.map(({ id, roleName }) => ({ value: id, label: roleName }))}
        onChange={(id) => void copy(id)}
      />
    </Form.Item>
  );
}

function toRuleOption(rule: DataRule): { value: string; label: ReactNode } {
  const label = (
    <>
      {rule.ruleName}
      {rule.status === RuleStatus.disabled && '（已停用）'}
      <br />
      <Hint>
        {rule.pageTitle}：{rule.ruleText}
      </Hint>
    </>
  );
  return { value: rule.id, label };
}

export function GrantsDialog({ role }: { role: Role }): ReactNode {
  const tree = useRead(roles.permissionTree, {}).current?.treeList;
  const grants = useRead(roles.grants, { roleId: role.id }, { uncached: true }).current?.join();
  const rules = useRead(dataRules.search, {}, { uncached: true }).current;
  if (!tree || !rules || grants === undefined) return null;

  return (
    <SettingsDialog
      title={`授权：${role.roleName}`}
      width={760}
      columns={2}
      endpoint={roles.saveGrants}
      recordId={role.id}
      stored={{ permissionIds: grants, ruleIds: idsOfRulesOn(rules, role.id) }}
      merging={{ lists: ['permissionIds', 'ruleIds'] }}
      toInput={(values, base) => ({
        ...values,
        roleId: role.id,
        lastPermissionIds: base['permissionIds'],
        lastRuleIds: base['ruleIds'],
      })}
    >
      <Field name="permissionIds" label="可以打开的页面和可以使用的按钮" {...joined()}>
        <PermissionTree tree={tree} />
      </Field>
      <div>
        <CopyRole role={role} rules={rules} />
        <Field
          name="ruleIds"
          label="数据规则：只能看到符合条件的记录"
          tooltip="同一页面勾选多条时，须同时符合。规则在“菜单管理”里添加。"
          {...joined()}
        >
          <Checkbox.Group className="grants-rules" options={rules.map(toRuleOption)} />
        </Field>
      </div>
    </SettingsDialog>
  );
}
