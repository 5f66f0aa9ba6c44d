import { Input } from 'antd';
import type { ReactNode } from 'react';
import { session } from '@shared/admin';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { signOut } from '@base/login/sign-out';
import { Note } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { NewPasswordFields } from './NewPasswordFields';

export function ChangePasswordDialog({
  warning,
  onClose,
}: {
  warning?: string;
  onClose: () => void;
}): ReactNode {
  const { username } = useSession().user;
  return (
    <FormDialog
      title="修改密码"
      width={450}
      endpoint={session.changePassword}
      initialValues={{ username }}
      guardsInput={false}
      onDone={() => void signOut(paths.login)}
      onClose={onClose}
    >
      <Field name="oldpassword" label="旧密码" required>
        <Input.Password autoFocus autoComplete="current-password" />
      </Field>
      <NewPasswordFields label="新密码" />
      <Note type={warning ? 'warning' : 'info'} title={`修改后需要重新登录。${warning ?? ''}`} />
    </FormDialog>
  );
}
