import { Alert, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { backups, type BackupStatus } from '@shared/admin';
import { Dialog } from '@kit/controls';
import { Field, FormDialog, SettingsDialog } from '@kit/form';
import { RecoveryCodeStep } from './RecoveryCodeStep';
import { SecondPlaceField } from './SecondPlaceField';

interface Props {
  status: BackupStatus;
  onClose: () => void;
}

export function FolderDialog({ status, onClose }: Props): ReactNode {
  return (
    <SettingsDialog
      width={520}
      title="备份的第二个位置"
      endpoint={backups.chooseFolder}
      stored={{ folder: status.isDefaultFolder ? '' : status.folder }}
      toInput={({ folder }) => ({ folder })}
      onClose={onClose}
    >
      <SecondPlaceField />
    </SettingsDialog>
  );
}

export function RecoveryCodeDialog({ status, onClose }: Props): ReactNode {
  return (
    <Dialog title="新的恢复码" width={560} onClose={onClose}>
      <RecoveryCodeStep
        status={status}
        note="新码启用后，旧码不能再重置密码，也打不开今后的备份。在别的电脑上恢复此前的备份，仍要用旧码。"
        nextText="完成"
        onNext={onClose}
      />
    </Dialog>
  );
}

export function PassphraseDialog({ onClose }: Pick<Props, 'onClose'>): ReactNode {
  return (
    <FormDialog width={520} title="设置备份口令" endpoint={backups.encrypt} onClose={onClose}>
      <Form.Item>
        <Alert
          type="info"
          showIcon
          title="口令和恢复码一样能打开今后的备份，但不能重置密码。已有的备份保持原样。"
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
