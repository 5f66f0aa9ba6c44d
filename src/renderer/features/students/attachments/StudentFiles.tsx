import { PlusOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { limits } from '@shared/platform';
import { attachments, type Attachment } from '@shared/students';
import { useCommand } from '@kit/api/use-command';
import { useRead } from '@kit/api/use-read';
import { ActionButton, ActionLink } from '@kit/controls/ActionButton';
import { bytesText } from '@kit/display/figures';
import { FileUpload } from '@kit/files/FileUpload';
import { DownloadButton, StoredFile } from '@kit/files/displays';
import { Field } from '@kit/form/CommandForm';
import { FormDialog } from '@kit/form/FormDialog';
import { DataTable, type Column } from '@kit/list/DataTable';
import { CONFIRM_DELETE, ROW_ACTIONS_PX } from '@kit/list/RowActions';
import { timeColumn } from '@kit/list/columns';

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
          <Field name="remark" label="备注">
            <Input placeholder="例如：监护人同意书、秋季班合同" />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
