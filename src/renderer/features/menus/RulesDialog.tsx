import { PlusOutlined } from '@ant-design/icons';
import { Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { dataRules, type DataRule } from '@shared/contract/data-rules';
import type { MenuNode } from '@shared/contract/menus';
import { labelOf, labels } from '@shared/labels';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { useRead } from '../../kit/api/use-read';
import { Dialog } from '../../kit/Dialog';
import { DataTable, type Column } from '../../kit/list/DataTable';
import { ROW_ACTIONS_PX, RowActions } from '../../kit/list/RowActions';
import { RuleEditor } from './RuleEditor';

const columns: Column<DataRule>[] = [
  { field: 'ruleName', title: '名称', width: 200, wraps: true },
  { field: 'ruleText', title: '只显示', width: 240, wraps: true },
  { field: 'roleNames', title: '用于角色', width: 140, wraps: true },
  {
    field: 'status',
    title: '状态',
    width: 60,
    render: (row) => labelOf(labels.itemStatus, row.status),
  },
];

export function RulesDialog({ page, onClose }: { page: MenuNode; onClose: () => void }): ReactNode {
  const { current: rows = [], ...reading } = useRead(dataRules.ofPage, { permissionId: page.id });
  const remove = useCommand(dataRules.remove);
  const [editing, setEditing] = useState<{ row?: DataRule }>();

  return (
    <Dialog title={`数据规则：${page.name}`} width={840} onClose={onClose}>
      <div className="toolbar">
        <Typography.Text type="secondary">
          规则要在“角色权限”的“授权”里勾选后，才对那个角色生效。
        </Typography.Text>
        <div className="toolbar-actions">
          <ActionButton
            type="primary"
            icon={<PlusOutlined />}
            access={dataRules.add.access}
            onClick={() => setEditing({})}
          >
            新增规则
          </ActionButton>
        </div>
      </div>
      <DataTable
        source={{ ...reading, rows }}
        columns={columns}
        actions={{
          width: ROW_ACTIONS_PX,
          render: (row) => (
            <RowActions
              records={dataRules}
              name={row.ruleName}
              onEdit={() => setEditing({ row })}
              onRemove={() => remove({ id: row.id })}
            />
          ),
        }}
        pagination={false}
        whenEmpty="还没有规则，每个人都能看到自己校区的全部记录"
      />
      {editing && (
        <RuleEditor pageId={page.id} row={editing.row} onClose={() => setEditing(undefined)} />
      )}
    </Dialog>
  );
}
