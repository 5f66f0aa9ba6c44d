import { Card } from 'antd';
import type { ReactNode } from 'react';
import { labelOf, labels, OrgCategory, type InputOf } from '@shared/platform';
import { departments, type DepartmentNode } from '@shared/admin';
import { useRead } from '@kit/api';
import { DialogLink, PhoneInput } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { RecordTree, type Column } from '@kit/list';

type Values = Partial<InputOf<typeof departments.add>>;

const DepartmentField = Field<keyof Values>;

const columns: Column<DepartmentNode>[] = [
  { field: 'departName', title: '名称', width: 280 },
  { field: 'orgCategory', title: '类型', width: 70, known: labels.orgCategory },
  { field: 'schoolCode', title: '校区编码', width: 90 },
  { field: 'mobile', title: '电话', width: 130 },
  { field: 'address', title: '地址', width: 300 },
];

function whyKept({ parentId, children }: DepartmentNode): string | undefined {
  if (!parentId) return '总部不能删除';
  return children?.length ? '请先删除它的部门' : undefined;
}

function DepartmentEditor(
  editor: EditorProps<DepartmentNode> & { title: string; defaults?: Values },
): ReactNode {
  return (
    <RecordDialog {...editor} records={departments} columns={2}>
      <DepartmentField name="departName" label="名称" required />
      <DepartmentField name="mobile" label="电话" as={PhoneInput} />
      <DepartmentField name="address" label="地址" span="wide" placeholder="省、市、区和门牌号" />
    </RecordDialog>
  );
}

const renderActions = (row: DepartmentNode): ReactNode => (
  <DialogLink
    access={departments.add.access}
    dialog={
      <DepartmentEditor
        title={`在${row.departName}下新增部门`}
        defaults={{ parentId: row.id, orgCategory: OrgCategory.department }}
      />
    }
  >
    新增部门
  </DialogLink>
);

export default function DepartmentList(): ReactNode {
  const { data: rows = [], ...reading } = useRead(departments.tree, {});

  return (
    <Card size="small">
      <RecordTree
        records={departments}
        source={{ ...reading, rows }}
        note="学员、班级和收费按校区分开；部门只用来给员工分组。"
        adders={{ 新增校区: <DepartmentEditor title="新增校区" /> }}
        columns={columns}
        actions={{ width: 70, render: renderActions }}
        nameOf={(row) => row.departName}
        whyKept={whyKept}
        startsOpen={() => true}
        editorOf={(row) => (
          <DepartmentEditor
            title={`编辑${labelOf(labels.orgCategory, row.orgCategory)}`}
            row={row}
          />
        )}
        whenEmpty="还没有校区"
      />
    </Card>
  );
}
