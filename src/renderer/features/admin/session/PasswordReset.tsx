import { Input, Steps, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { isBlank, type ResultOf } from '@shared/platform';
import { Mobile, signIn, SmsMode } from '@shared/admin';
import { CommandForm, Field, useCommandForm } from '@kit/form';
import { mismatchIn, NewPasswordFields } from './NewPasswordFields';
import { BackToLogin, CodeField, Notice, SubmitButton } from './parts';

type Account = ResultOf<typeof signIn.findAccount>;

const STEPS = [{ title: '填写账号' }, { title: '验证手机' }, { title: '设置密码' }];

function FindAccount({ onDone }: { onDone: (account: Account) => void }): ReactNode {
  const state = useCommandForm({
    endpoint: signIn.findAccount,
    initialValues: { username: '' },
    guardsInput: false,
    toInput: ({ username }) =>
      Mobile.safeParse(username).success ? { phone: username } : { username },
    findFaults: ({ username }) =>
      isBlank(username) ? [{ path: ['username'], message: '请输入账号或手机号!' }] : [],
    onDone,
  });
  return (
    <CommandForm state={state}>
      <Field name="username" label="账号或手机号">
        <Input size="large" autoFocus autoComplete="username" />
      </Field>
      <SubmitButton isBusy={state.isBusy}>下一步</SubmitButton>
    </CommandForm>
  );
}

function VerifyPhone(props: { account: Account; onDone: (smscode: string) => void }): ReactNode {
  const { username, phone } = props.account;
  const state = useCommandForm({
    endpoint: signIn.verifyPhone,
    initialValues: props.account,
    guardsInput: false,
    onDone: props.onDone,
  });
  return (
    <CommandForm state={state}>
      <Typography.Paragraph>点“获取验证码”，短信会发到 {phone}。</Typography.Paragraph>
      <CodeField
        name="smscode"
        size="large"
        recipient={() => ({ username, mobile: phone, smsmode: SmsMode.reset })}
      />
      <SubmitButton isBusy={state.isBusy}>下一步</SubmitButton>
    </CommandForm>
  );
}

interface ChoosePasswordProps {
  proof: Account & { smscode: string };
  onDone: () => void;
  onExpired: () => void;
}

function ChoosePassword({ proof, onDone, onExpired }: ChoosePasswordProps): ReactNode {
  const state = useCommandForm({
    endpoint: signIn.resetPassword,
    initialValues: proof,
    guardsInput: false,
    findFaults: mismatchIn,
    onDone,
    onFailure({ fieldErrors }) {
      if (fieldErrors?.some(({ path }) => path[0] === 'smscode')) onExpired();
    },
  });
  return (
    <CommandForm state={state}>
      <NewPasswordFields label="新密码" autoFocus />
      <SubmitButton isBusy={state.isBusy}>重置密码</SubmitButton>
    </CommandForm>
  );
}

export default function PasswordReset(): ReactNode {
  const [account, setAccount] = useState<Account>();
  const [smscode, setSmscode] = useState<string>();
  const [isDone, setIsDone] = useState(false);

  if (isDone) {
    const advice = '这个账号在各处的登录都已退出，请用新密码登录。';
    return <Notice status="success" title="新密码已生效" subTitle={advice} />;
  }
  const current = [account, smscode].filter(Boolean).length;
  return (
    <>
      <Steps size="small" current={current} items={STEPS} style={{ marginBottom: 24 }} />
      {!account && <FindAccount onDone={setAccount} />}
      {account && !smscode && <VerifyPhone account={account} onDone={setSmscode} />}
      {account && smscode && (
        <ChoosePassword
          proof={{ ...account, smscode }}
          onDone={() => setIsDone(true)}
          onExpired={() => setSmscode(undefined)}
        />
      )}
      <BackToLogin />
    </>
  );
}
