import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { recovery } from '@shared/admin';
import { CommandForm, Field, useCommandForm } from '@kit/form';
import { NewPasswordFields } from './NewPasswordFields';
import { BackToLogin, Notice, SubmitButton } from './parts';

const WITHOUT_CODE =
  '这个机构还没有保存过恢复码。请在存放数据的电脑上退出程序，加上参数 --reset-password=账号 再启动，它会显示新密码。';

export default function Recovery({ hasCode }: { hasCode: boolean }): ReactNode {
  const [isDone, setIsDone] = useState(false);
  const state = useCommandForm({
    endpoint: recovery.resetPassword,
    guardsInput: false,
    onDone: () => setIsDone(true),
  });
  if (!hasCode) return <Notice subTitle={WITHOUT_CODE} />;
  if (isDone) return <Notice status="success" title="新密码已生效" subTitle="请用新密码登录。" />;
  return (
    <CommandForm state={state}>
      <Field name="recoveryCode" label="恢复码" required>
        <Input autoFocus placeholder="建立机构时打印或保存的 24 位代码" />
      </Field>
      <Field name="username" label="管理员账号" required>
        <Input autoComplete="username" />
      </Field>
      <NewPasswordFields label="新密码" />
      <SubmitButton isBusy={state.isBusy}>重置密码</SubmitButton>
      <BackToLogin />
    </CommandForm>
  );
}
