import type { ReactNode } from 'react';
import { dataRules, labels, type DataRule } from '@shared/platform';
import type { MenuNode } from '@shared/admin';
import { useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { RecordTree, type Column } from '@kit/list';
import { RuleEditor } from './RuleEditor';

const columns: Column<DataRule>[] = [
  { field: 'ruleName', title: '名称', width: 200, wraps: true },
  { field: 'ruleText', title: '只显示', width: 240, wraps: true },
  { field: 'roleNames', title: '用于角色', width: 140, wraps: true },
  { field: 'status', title: '状态', width: 60, known: labels.itemStatus },
];

function whyKept({ isBuiltIn, roleIds }: DataRule): string | undefined {
  if (isBuiltIn) return '内置规则不能删除，可以改为停用';
  return roleIds.length > 0 ? '还有角色在用这条规则，请先在“授权”里取消' : undefined;
}

export function RulesDialog({ page }: { page: MenuNode }): ReactNode {
  const { current: rows = [], ...reading } = useRead(dataRules.ofPage, { permissionId: page.id });

  return (
    <Dialog title={`数据规则：${page.name}`} width={840}>
      <RecordTree
        records={dataRules}
        source={{ ...reading, rows }}
        note="规则要在“角色权限”的“授权”里勾选后，才对那个角色生效。"
        adders={{ 新增规则: <RuleEditor pageId={page.id} /> }}
        columns={columns}
        nameOf={(row) => row.ruleName}
        whyKept={whyKept}
        editorOf={(row) => <RuleEditor pageId={page.id} row={row} />}
        whenEmpty="还没有规则，每个人都能看到自己校区的全部记录"
      />
    </Dialog>
  );
}
