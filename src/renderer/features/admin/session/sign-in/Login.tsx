import { Button, Flex, Tabs, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { session, type SetupStatus } from '@shared/admin';
import type { Connection } from '@shared/host/bridge';
import { paths } from '@base/addresses/paths';
import { afterLogin } from '@base/addresses/routing';
import { restart } from '@base/login/restart';
import { useCommand } from '@kit/api';
import { Hint, Note } from '@kit/display';
import { EntryLayout, lazy } from '@kit/page';
import { chooseAnotherSource } from '../../setup/change-source';
import { PasswordLogin } from './PasswordLogin';
import { SignOnButton } from './SignOn';

const SmsLogin = lazy(() => import('./SmsLogin'));

export interface LoginProps {
  connection: Connection;
  status: SetupStatus | undefined;
}

export function Login({ connection, status }: LoginProps): ReactNode {
  const { search } = useLocation();
  const enter = (): void => restart(afterLogin(search));
  const byPassword = <PasswordLogin onDone={enter} />;
  const ways = [
    { key: 'password', label: '密码登录', children: byPassword },
    { key: 'sms', label: '短信登录', children: <SmsLogin onDone={enter} /> },
  ];
  const demoAccounts = status?.demoAccounts ?? [];
  const caption = [status?.organisationName, connection.mode === 'remote' && connection.url]
    .filter(Boolean)
    .join(' · ');

  return (
    <EntryLayout caption={caption} width={demoAccounts.length > 0 ? 780 : 400}>
      {new URLSearchParams(search).has('restored') && (
        <Note title="数据已从备份恢复，请重新登录。" />
      )}
      <div className="entry-columns">
        <div>
          {status?.hasSms ? (
            <Tabs centered destroyOnHidden items={ways} style={{ marginTop: -12 }} />
          ) : (
            byPassword
          )}
          {status?.signOn && <SignOnButton addresses={status.signOn} />}
          <Flex justify="space-between" align="center" style={{ marginTop: 12 }}>
            <Link to={paths.passwordReset}>忘记密码</Link>
            {status?.isRegistrationOpen && <Link to={paths.register}>注册</Link>}
            <Button type="link" style={{ padding: 0 }} onClick={chooseAnotherSource}>
              更换数据来源
            </Button>
          </Flex>
        </div>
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
          <Hint>{username}</Hint>
        </Button>
      ))}
    </Flex>
  );
}
