import { PlusOutlined } from '@ant-design/icons';
import { Input, Tooltip } from 'antd';
import type { ReactNode } from 'react';
import { dayIn, ellipsize } from '@shared/platform';
import {
  COMMENT_PREVIEW_LENGTH,
  comments,
  MAX_COMMENT_LENGTH,
  type Comment,
} from '@shared/teaching';
import { useCommand } from '@kit/api';
import { DialogButton } from '@kit/controls';
import { Hint } from '@kit/display';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { useDevice } from '@kit/hooks';
import { ListTable, ROW_ACTIONS_PX, RowActions, timeColumn, useList, type Column } from '@kit/list';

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
      <Hint>
        {teacherName} {dayIn(createTime)}
      </Hint>
    </>
  ),
};

function CommentEditor({
  studentId,
  ...editor
}: EditorProps<Comment> & { studentId: string }): ReactNode {
  return (
    <RecordDialog {...editor} records={comments} defaults={{ studentId }} width={560} columns={1}>
      <Field name="remark" label="教师评价" required>
        <Input.TextArea data-focus-first rows={6} count={{ max: MAX_COMMENT_LENGTH }} />
      </Field>
    </RecordDialog>
  );
}

export function StudentComments({ studentId }: { studentId: string }): ReactNode {
  const list = useList(comments.list, { studentId });
  const isPhone = useDevice() === 'phone';
  const remove = useCommand(comments.remove);

  const renderActions = (row: Comment): ReactNode => (
    <RowActions
      records={comments}
      name={previewOf(row)}
      whyFixed={row.canChange ? undefined : '只能修改或删除自己写的评价'}
      editor={<CommentEditor studentId={studentId} row={row} />}
      onRemove={() => remove({ id: row.id })}
    />
  );

  return (
    <>
      <div className="toolbar">
        <DialogButton icon={<PlusOutlined />} dialog={<CommentEditor studentId={studentId} />}>
          新增评价
        </DialogButton>
      </div>
      <ListTable
        list={list}
        columns={isPhone ? [phoneColumn] : columns}
        actions={{ width: ROW_ACTIONS_PX, render: renderActions }}
        whenEmpty="还没有评价，可以点“新增评价”写一条"
      />
    </>
  );
}
