import { PlusOutlined } from '@ant-design/icons';
import { Button, Input, Tooltip, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { dayIn, ellipsize } from '@shared/platform';
import {
  COMMENT_PREVIEW_LENGTH,
  comments,
  MAX_COMMENT_LENGTH,
  type Comment,
} from '@shared/teaching';
import { useCommand } from '@kit/api/use-command';
import { Field } from '@kit/form/CommandForm';
import { RecordDialog } from '@kit/form/RecordDialog';
import { useDevice } from '@kit/hooks/viewport';
import type { Column } from '@kit/list/DataTable';
import { ListTable } from '@kit/list/ListTable';
import { ROW_ACTIONS_PX, RowActions } from '@kit/list/RowActions';
import { timeColumn } from '@kit/list/columns';
import { useList } from '@kit/list/use-list';

const previewOf = ({ remark }: Comment): string => ellipsize(remark, COMMENT_PREVIEW_LENGTH);

const columns: Column<Comment>[] = [
  {
    field: 'remark',
    title: '评价',
    width: 320,
    wraps: true,
    render: (row) => (
      <Tooltip title={row.remark} styles={{ container: { whiteSpace: 'pre-wrap' } }}>
        {previewOf(row)}
      </Tooltip>
    ),
  },
  { field: 'teacherName', title: '评价人', width: 90 },
  timeColumn('createTime', '时间'),
];

/** A finger cannot hover, so a phone shows the whole text. */
const phoneColumn: Column<Comment> = {
  field: 'remark',
  title: '评价',
  width: 180,
  wraps: true,
  render: ({ remark, teacherName, createTime }) => (
    <>
      <div>{remark}</div>
      <Typography.Text type="secondary">
        {teacherName} {dayIn(createTime)}
      </Typography.Text>
    </>
  ),
};

export function StudentComments({ studentId }: { studentId: string }): ReactNode {
  const list = useList(comments.list, { studentId });
  const isPhone = useDevice() === 'phone';
  const remove = useCommand(comments.remove);
  const [editing, setEditing] = useState<{ row?: Comment }>();

  const renderActions = (row: Comment): ReactNode => (
    <RowActions
      records={comments}
      name={previewOf(row)}
      whyFixed={row.canChange ? undefined : '只能修改或删除自己写的评价'}
      onEdit={() => setEditing({ row })}
      onRemove={() => remove({ id: row.id })}
    />
  );

  return (
    <>
      <div className="toolbar">
        <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
          新增评价
        </Button>
      </div>
      <ListTable
        list={list}
        columns={isPhone ? [phoneColumn] : columns}
        actions={{ width: ROW_ACTIONS_PX, render: renderActions }}
        whenEmpty="还没有评价，可以点“新增评价”写一条"
      />
      {editing && (
        <RecordDialog
          records={comments}
          row={editing.row}
          defaults={{ studentId }}
          width={560}
          columns={1}
          onClose={() => setEditing(undefined)}
        >
          <Field name="remark" label="教师评价" required>
            <Input.TextArea data-focus-first rows={6} count={{ max: MAX_COMMENT_LENGTH }} />
          </Field>
        </RecordDialog>
      )}
    </>
  );
}
