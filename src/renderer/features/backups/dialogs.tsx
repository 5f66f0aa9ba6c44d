import { Alert, Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { backups, type Backup, type BackupStatus } from '@shared/contract/backups';
import { bridge } from '../../app/host/bridge';
import { useIsDesktop } from '../../app/host/use-is-desktop';
import { Field } from '../../kit/form/CommandForm';
import { FormDialog } from '../../kit/form/FormDialog';

interface Closable {
  onClose: () => void;
}

const narrow = { width: 520, columns: 1 };

export function FolderDialog({ status, onClose }: Closable & { status: BackupStatus }): ReactNode {
  return (
    <FormDialog
      {...narrow}
      title="更改备份文件夹"
      endpoint={backups.chooseFolder}
      initialValues={{ folder: status.isDefaultFolder ? '' : status.folder }}
      onDone={onClose}
      onClose={onClose}
    >
      <Field name="folder" label="文件夹">
        <FolderInput />
      </Field>
    </FormDialog>
  );
}

function FolderInput(props: { value?: string; onChange?: (folder: string) => void }): ReactNode {
  const hasPicker = useIsDesktop();
  const pick = (): void =>
    void bridge.pickFolder().then((folder) => folder && props.onChange?.(folder));
  return (
    <Input
      {...props}
      autoFocus
      placeholder="最好在另一块磁盘上；留空则放在数据文件夹里"
      onChange={({ target }) => props.onChange?.(target.value)}
      suffix={
        hasPicker ? (
          <Button type="link" size="small" onClick={pick}>
            选择…
          </Button>
        ) : (
          <span />
        )
      }
    />
  );
}

export function PassphraseDialog({ onClose }: Closable): ReactNode {
  return (
    <FormDialog
      {...narrow}
      title="设置备份口令"
      endpoint={backups.encrypt}
      onDone={onClose}
      onClose={onClose}
    >
      <Form.Item>
        <Alert
          type="warning"
          showIcon
          title="口令忘了，备份就再也打不开，请另外记在稳妥的地方。已有的备份保持原样。"
        />
      </Form.Item>
      <Field name="password" label="口令" required>
        <Input.Password autoFocus autoComplete="new-password" placeholder="至少 8 位" />
      </Field>
      <Field name="confirmpassword" label="确认口令" required>
        <Input.Password autoComplete="new-password" />
      </Field>
    </FormDialog>
  );
}

export function RestoreDialog({ backup, onClose }: Closable & { backup: Backup }): ReactNode {
  return (
    <FormDialog
      {...narrow}
      title={`恢复到 ${backup.createTime}`}
      submitText="恢复"
      isFinal
      endpoint={backups.restore}
      toInput={(values) => ({ ...values, id: backup.id })}
      guardsInput={false}
      onDone={onClose}
      onClose={onClose}
    >
      <Form.Item>
        <Alert
          type="error"
          showIcon
          title="此后各校区录入的收费、学员和考勤都会消失，须照收据补录。"
          description="所有人都要用备份时的密码重新登录。现有的数据会另存在数据文件夹里，不会删除。"
        />
      </Form.Item>
      {backup.isEncrypted && (
        <Field name="password" label="备份时的口令" required>
          <Input.Password autoFocus autoComplete="off" />
        </Field>
      )}
      <Field name="confirmation" label="输入“恢复”二字以确认" required>
        <Input autoFocus={!backup.isEncrypted} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
