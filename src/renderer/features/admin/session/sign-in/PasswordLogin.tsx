import { LockOutlined, UserOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { nanoid } from '@reduxjs/toolkit';
import type { InputOf, ResultOf } from '@shared/platform';
import { captcha, session } from '@shared/admin';
import { useFetch } from '@kit/api';
import { CommandForm, Field, useCommandForm } from '@kit/form';
import { SubmitButton } from '../parts';

const LoginField = Field<keyof InputOf<typeof session.login>>;

export function PasswordLogin({ onDone }: { onDone: () => void }): ReactNode {
  const [challenge, setChallenge] = useState<ResultOf<typeof captcha>>();
  const fetchOnce = useFetch();
  const renewChallenge = (): Promise<void> =>
    fetchOnce(captcha, { key: nanoid() }, { quiet: true }).then(setChallenge);
  const state = useCommandForm({
    endpoint: session.login,
    guardsInput: false,
    toInput: (values) => ({ ...values, checkKey: challenge?.key }),
    onDone,
    onFailure({ message }) {
      if (challenge ?? message.includes('验证码')) void renewChallenge();
    },
  });

  return (
    <CommandForm state={state}>
      <LoginField name="username" label="账号">
        <Input
          size="large"
          autoFocus
          autoComplete="username"
          prefix={<UserOutlined aria-hidden />}
        />
      </LoginField>
      <LoginField name="password" label="密码">
        <Input.Password
          size="large"
          autoComplete="current-password"
          prefix={<LockOutlined aria-hidden />}
        />
      </LoginField>
      {challenge && (
        <LoginField name="captcha" label="验证码">
          <Input
            size="large"
            autoFocus
            suffix={
              <Button type="text" size="small" title="换一张" onClick={() => void renewChallenge()}>
                {challenge.image ? (
                  <img src={challenge.image} alt="看不清，换一张" height={28} />
                ) : (
                  challenge.code
                )}
              </Button>
            }
          />
        </LoginField>
      )}
      <SubmitButton isBusy={state.isBusy}>登录</SubmitButton>
    </CommandForm>
  );
}
