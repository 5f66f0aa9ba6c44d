import { PlusOutlined } from '@ant-design/icons';
import { Card, Input, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { departments, type DepartmentNode } from '@shared/contract/departments';
import type { InputOf } from '@shared/contract/endpoint';
import { OrgCategory } from '@shared/contract/organisation';
import { labelOf, labels } from '@shared/labels';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { useRead } from '../../kit/api/use-read';
import { Field } from '../../kit/form/CommandForm';
import { RecordDialog } from '../../kit/form/RecordDialog';
import { PhoneInput } from '../../kit/inputs/typed-inputs';
import { DataTable, type Column } from '../../kit/list/DataTable';
import { ROW_ACTIONS_PX, RowActions } from '../../kit/list/RowActions';

type Values = Partial<InputOf<typeof departments.add>>;

const DepartmentField = Field<keyof Values>;

const columns: Column<DepartmentNode>[] = [
  { field: 'departName', title: '名称', width: 280 },
  {
    field: 'orgCategory',
    title: '类型',
    width: 70,
    render: (row) => labelOf(labels.orgCategory, row.orgCategory),
  },
  { field: 'schoolCode', title: '校区编号', width: 90 },
  { field: 'mobile', title: '电话', width: 130 },
  { field: 'address', title: '地址', width: 300 },
];

const idsIn = (nodes: DepartmentNode[]): string[] =>
  nodes.flatMap(({ id, children }) => [id, ...idsIn(children ?? [])]);

export default function DepartmentList(): ReactNode {
  const { data: rows = [], ...reading } = useRead(departments.tree, {});
  const remove = useCommand(departments.remove);
  const [editing, setEditing] = useState<{
    title: string;
    row?: DepartmentNode;
    defaults?: Values;
  }>();
  // Kept as the exceptions, so that a branch that has just been added is open.
  const [folded, setFolded] = useState<string[]>([]);

  const renderActions = (row: DepartmentNode): ReactNode => (
    <>
      <ActionButton
        type="link"
        access={departments.add.access}
        onClick={() =>
          setEditing({
            title: `在${row.departName}下新增部门`,
            defaults: { parentId: row.id, orgCategory: OrgCategory.department },
          })
        }
      >
        新增部门
      </ActionButton>
      <RowActions
        records={departments}
        name={row.departName}
        whyKept={row.parentId ? undefined : '总部不能删除'}
        onEdit={() =>
          setEditing({ title: `编辑${labelOf(labels.orgCategory, row.orgCategory)}`, row })
        }
        onRemove={() => remove({ id: row.id })}
      />
    </>
  );

  return (
    <Card size="small">
      <div className="toolbar">
        <Typography.Text type="secondary">
          学员、班级和收费按校区分开；部门只用来给员工分组。
        </Typography.Text>
        <div className="toolbar-actions">
          <ActionButton
            type="primary"
            icon={<PlusOutlined />}
            access={departments.add.access}
            onClick={() => setEditing({ title: '新增校区' })}
          >
            新增校区
          </ActionButton>
        </div>
      </div>
      <DataTable
        source={{ ...reading, rows }}
        columns={columns}
        actions={{ width: ROW_ACTIONS_PX + 70, render: renderActions }}
        pagination={false}
        expandable={{
          expandedRowKeys: idsIn(rows).filter((id) => !folded.includes(id)),
          onExpand: (isOpen, { id }) =>
            setFolded(isOpen ? folded.filter((other) => other !== id) : [...folded, id]),
        }}
        whenEmpty="还没有校区"
      />
      {editing && (
        <RecordDialog
          {...editing}
          records={departments}
          columns={2}
          onClose={() => setEditing(undefined)}
        >
          <DepartmentField name="departName" label="名称" required>
            <Input />
          </DepartmentField>
          <DepartmentField name="mobile" label="电话">
            <PhoneInput />
          </DepartmentField>
          <DepartmentField name="address" label="地址" span="wide">
            <Input />
          </DepartmentField>
        </RecordDialog>
      )}
    </Card>
  );
}
