import {
  CloudServerOutlined,
  DesktopOutlined,
  LoadingOutlined,
  PlayCircleOutlined,
  ShopOutlined,
} from '@ant-design/icons';
import { Alert, Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Connection } from '@shared/host/bridge';
import { useIsDesktop } from '@base/host/use-is-desktop';
import { Hint } from '@kit/display';
import { EntryLayout } from '@kit/page';
import { JoinHost } from './JoinHost';
import { connectTo } from './change-source';

const LAST_ADDRESS_KEY = 'last-server-address';

const choices = [
  {
    mode: 'demo',
    Icon: PlayCircleOutlined,
    title: '试用演示',
    note: '三个校区的虚构数据，随便点，不影响正式数据',
  },
  {
    mode: 'local',
    Icon: ShopOutlined,
    title: '建立新机构',
    note: '数据保存在这台电脑上；已经建立过的，也从这里进入',
  },
  {
    mode: 'joined',
    Icon: DesktopOutlined,
    title: '加入主机',
    note: '数据在本校区的另一台电脑上，它已打开局域网共享',
  },
  {
    mode: 'remote',
    Icon: CloudServerOutlined,
    title: '连接服务器',
    note: '机构已有服务器，这台电脑作为一个前台加入',
  },
] as const;

export function ChooseSource(): ReactNode {
  const isDesktop = useIsDesktop();
  const [asking, setAsking] = useState<'remote' | 'joined'>();
  const [busyMode, setBusyMode] = useState<Connection['mode']>();
  const [reason, setReason] = useState<string>();

  async function connect(connection: Connection): Promise<void> {
    setBusyMode(connection.mode);
    setReason(await connectTo(connection));
    setBusyMode(undefined);
  }

  function ask(about?: typeof asking): void {
    setReason(undefined);
    setAsking(about);
  }

  if (asking === 'joined') return <JoinHost onBack={() => ask()} />;
  if (asking === 'remote') {
    return (
      <EntryLayout caption="连接服务器" width={480}>
        <Form<{ url?: string }>
          layout="vertical"
          initialValues={{ url: localStorage.getItem(LAST_ADDRESS_KEY) ?? '' }}
          onFinish={({ url = '' }) => {
            localStorage.setItem(LAST_ADDRESS_KEY, url);
            void connect({ mode: 'remote', url });
          }}
        >
          <Form.Item
            name="url"
            label="服务器地址"
            required
            help={reason ?? '请向管理员索取'}
            validateStatus={reason && 'error'}
          >
            <Input autoFocus maxLength={500} placeholder="https://desk.example.com" />
          </Form.Item>
          <div className="form-actions">
            <Button onClick={() => ask()}>返回</Button>
            <Button type="primary" htmlType="submit" loading={busyMode === 'remote'}>
              连接
            </Button>
          </div>
        </Form>
      </EntryLayout>
    );
  }

  // A browser cannot pin a key; it opens the host's address itself.
  const offered = choices.filter(({ mode }) => isDesktop || mode !== 'joined');
  return (
    <EntryLayout caption="欢迎使用，请选择从哪里开始" width={isDesktop ? 1080 : 860}>
      <div className="entry-columns">
        {offered.map(({ mode, Icon, title, note }) => (
          <Button
            key={mode}
            className="entry-choice"
            disabled={busyMode !== undefined}
            onClick={() =>
              mode === 'remote' || mode === 'joined' ? ask(mode) : void connect({ mode })
            }
          >
            {busyMode === mode ? <LoadingOutlined aria-hidden /> : <Icon aria-hidden />}
            <strong>{title}</strong>
            <Hint>{busyMode === mode ? '正在准备数据，请稍候…' : note}</Hint>
          </Button>
        ))}
      </div>
      {reason && <Alert style={{ marginTop: 16 }} type="error" showIcon title={reason} />}
    </EntryLayout>
  );
}
