import { PlusOutlined } from '@ant-design/icons';
import { Card, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  customFields,
  customKinds,
  customOwners,
  type CustomField,
  type CustomOwner,
} from '@shared/students';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, DialogButton, textOptions } from '@kit/controls';
import { Hint } from '@kit/display';
import { DataTable, ROW_ACTIONS_PX, RowActions, type Column } from '@kit/list';
import { CustomFieldEditor } from './CustomFieldEditor';

const columns: Column<CustomField>[] = [
  { field: 'title', title: '名称', width: 180 },
  { field: 'kind', title: '类型', width: 80, known: customKinds },
  {
    field: 'choices',
    title: '选项',
    width: 400,
    wraps: true,
    render: ({ choices }) => choices.map(({ text }) => text).join('、'),
  },
];

export default function CustomFieldList(): ReactNode {
  const [owner, setOwner] = useState<CustomOwner>('student');
  const reading = useRead(customFields.list, { owner });
  const [move, remove] = [useCommand(customFields.move), useCommand(customFields.remove)];
  const rows = reading.current ?? [];

  function renderActions(row: CustomField): ReactNode {
    const { id, title } = row;
    const mover = (label: string, place: number): ReactNode => (
      <ActionLink disabled={place < 1 || place > rows.length} onClick={() => move({ id, place })}>
        {label}
      </ActionLink>
    );
    return (
      <>
        {mover('上移', rows.indexOf(row))}
        {mover('下移', rows.indexOf(row) + 2)}
        <RowActions
          records={customFields}
          name={title}
          editor={<CustomFieldEditor owner={owner} row={row} />}
          onRemove={() => remove({ id })}
        />
      </>
    );
  }

  return (
    <Card size="small">
      <div className="toolbar">
        <Segmented
          value={owner}
          options={textOptions(customOwners)}
          onChange={(chosen) => setOwner(chosen as CustomOwner)}
        />
        <Hint>各校区通用。意向学员转为正式学员时，同名字段的内容会带过去。</Hint>
        <div className="toolbar-actions">
          <DialogButton
            type="primary"
            icon={<PlusOutlined />}
            access={customFields.add.access}
            dialog={<CustomFieldEditor owner={owner} />}
          >
            {customFields.add.summary}
          </DialogButton>
        </div>
      </div>
      <DataTable
        source={{ ...reading, rows }}
        columns={columns}
        actions={{ width: ROW_ACTIONS_PX * 2, render: renderActions }}
        whenEmpty="还没有自定义字段。档案里缺少想记的项目时，点“新增自定义字段”"
      />
    </Card>
  );
}
