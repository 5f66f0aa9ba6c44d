import { PlusOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { limits } from '@shared/platform';
import { attachments, type Attachment } from '@shared/students';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, ActionLink } from '@kit/controls';
import { bytesText } from '@kit/display';
import { DownloadButton, FileUpload, StoredFile } from '@kit/files';
import { Field, FormDialog } from '@kit/form';
import { CONFIRM_DELETE, DataTable, ROW_ACTIONS_PX, timeColumn, type Column } from '@kit/list';

const columns: Column<Attachment>[] = [
  { field: 'name', title: '文件', width: 300, render: ({ path }) => <StoredFile path={path} /> },
  { field: 'remark', title: '备注', width: 200, wraps: true },
  { field: 'size', title: '大小', width: 80, kind: 'count', render: ({ size }) => bytesText(size) },
  { field: 'uploaderName', title: '上传人', width: 90 },
  timeColumn('createTime', '上传时间'),
];

export function StudentFiles({ studentId }: { studentId: string }): ReactNode {
  const reading = useRead(attachments.ofStudent, { studentId });
  const detach = useCommand(attachments.detach);
  const [isAdding, setIsAdding] = useState(false);
  const close = (): void => setIsAdding(false);

  const actionsOf = ({ id, path, name }: Attachment): ReactNode => (
    <>
      <DownloadButton path={path} />
      <ActionLink
        danger
        access={attachments.detach.access}
        confirm={{ question: CONFIRM_DELETE, subject: `${name}（删除后无法恢复）` }}
        onClick={() => detach({ id })}
      >
        删除
      </ActionLink>
    </>
  );

  return (
    <>
      <div className="toolbar">
        <ActionButton
          icon={<PlusOutlined aria-hidden />}
          access={attachments.attach.access}
          onClick={() => setIsAdding(true)}
        >
          添加附件
        </ActionButton>
      </div>
      <DataTable
        source={{ ...reading, rows: reading.current ?? [] }}
        columns={columns}
        actions={{ width: ROW_ACTIONS_PX, render: actionsOf }}
        whenEmpty="还没有附件，可以添加签过字的同意书、合同或照片"
      />
      {isAdding && (
        <FormDialog
          title="添加附件"
          width={600}
          endpoint={attachments.attach}
          toInput={(values) => ({ ...values, studentId })}
          onClose={close}
        >
          <Field name="paths" label="文件" required>
            <FileUpload maxCount={limits.filesAtOnce} />
          </Field>
          <Field name="remark" label="备注" placeholder="例如：监护人同意书、秋季班合同" />
        </FormDialog>
      )}
    </>
  );
}
