import { LockOutlined, UserOutlined } from '@ant-design/icons';
import { Button, Flex, Input, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import type { Connection } from '@shared/bridge';
import type { InputOf } from '@shared/contract/endpoint';
import { session } from '@shared/contract/session';
import type { SetupStatus } from '@shared/contract/setup';
import { paths } from '../../app/paths';
import { restart } from '../../app/restart';
import { afterLogin } from '../../app/routing';
import { useCommand } from '../../kit/api/use-command';
import { CommandForm, Field } from '../../kit/form/CommandForm';
import { useCommandForm } from '../../kit/form/use-command-form';
import { chooseAnotherSource } from '../setup/change-source';
import { EntryLayout } from '../setup/EntryLayout';
import { useCaptcha } from './use-captcha';

const LoginField = Field<keyof InputOf<typeof session.login>>;

export interface LoginProps {
  connection: Connection;
  status: SetupStatus | undefined;
}

export function Login({ connection, status }: LoginProps): ReactNode {
  const { search } = useLocation();
  const enter = (): void => restart(afterLogin(search));
  const [challenge, renewChallenge] = useCaptcha();
  const state = useCommandForm({
    endpoint: session.login,
    guardsInput: false,
    toInput: (values) => ({ ...values, checkKey: challenge?.key }),
    onDone: enter,
    onFailure({ message }) {
      if (challenge ?? message.includes('验证码')) void renewChallenge();
    },
  });
  const demoAccounts = status?.demoAccounts ?? [];
  const caption = [status?.organisationName, connection.mode === 'remote' && connection.url]
    .filter(Boolean)
    .join(' · ');

  return (
    <EntryLayout caption={caption} width={demoAccounts.length > 0 ? 780 : 400}>
      <div className="entry-columns">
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
                  <Button
                    type="text"
                    size="small"
                    title="换一张"
                    onClick={() => void renewChallenge()}
                  >
                    {'image' in challenge ? (
                      <img src={challenge.image} alt="看不清，换一张" height={28} />
                    ) : (
                      challenge.code
                    )}
                  </Button>
                }
              />
            </LoginField>
          )}
          <Button type="primary" size="large" block htmlType="submit" loading={state.isBusy}>
            登录
          </Button>
          <Flex justify="space-between" align="center" style={{ marginTop: 12 }}>
            <Link to={paths.passwordReset}>忘记密码</Link>
            <Button type="link" style={{ padding: 0 }} onClick={chooseAnotherSource}>
              更换数据来源
            </Button>
          </Flex>
        </CommandForm>
        {demoAccounts.length > 0 && <DemoAccounts accounts={demoAccounts} onDone={enter} />}
      </div>
    </EntryLayout>
  );
}

function DemoAccounts({
  accounts,
  onDone,
}: {
  accounts: SetupStatus['demoAccounts'];
  onDone: () => void;
}): ReactNode {
  const login = useCommand(session.login);
  const [busyName, setBusyName] = useState<string>();

  async function enterAs(username: string, password: string): Promise<void> {
    setBusyName(username);
    const { failure } = await login({ username, password });
    setBusyName(undefined);
    if (!failure) onDone();
  }

  return (
    <Flex vertical gap={6}>
      <Typography.Text>点一下，以这个身份进入演示</Typography.Text>
      {accounts.map(({ username, password, roleName, workplace }) => (
        <Button
          key={username}
          loading={busyName === username}
          disabled={Boolean(busyName)}
          onClick={() => void enterAs(username, password)}
        >
          <span style={{ marginRight: 'auto' }}>
            {roleName} · {workplace}
          </span>
          <Typography.Text type="secondary">{username}</Typography.Text>
        </Button>
      ))}
    </Flex>
  );
}
