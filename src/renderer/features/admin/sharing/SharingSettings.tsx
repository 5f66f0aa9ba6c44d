import { Alert, Card, Flex, InputNumber, Result, Switch } from 'antd';
import { useState, type ReactNode } from 'react';
import { sharing, type ConnectedDesk, type SharingStatus } from '@shared/admin';
import { feedback } from '@base/feedback';
import { useCommand, useRead } from '@kit/api';
import { Hint, Loaded } from '@kit/display';
import { DataTable, type Column } from '@kit/list';
import { Invitations } from './Invitations';

const deskColumns: Column<ConnectedDesk>[] = [
  { field: 'realname', title: '使用人', width: 140 },
  {
    field: 'isBrowser',
    title: '方式',
    width: 140,
    render: ({ isBrowser }) => (isBrowser ? '手机或浏览器' : '前台程序'),
  },
  { field: 'address', title: '地址', width: 160 },
  { field: 'since', title: '连接时间', width: 170 },
];

export default function SharingSettings(): ReactNode {
  const reading = useRead(sharing.status, {});
  return (
    <Loaded reading={reading}>
      {(status) =>
        status?.isDemo ? (
          <Card>
            <Result
              title="演示不能共享"
              subTitle="演示的密码是公开的，只能在这台电脑上使用。建立自己的机构后，可以在这里打开共享。"
            />
          </Card>
        ) : status ? (
          <div className="stack">
            <Controls status={status} />
            {status.joinCode && (
              <>
                <Invitations addresses={status.addresses} joinCode={status.joinCode} />
                <Card size="small" title="已连接的设备">
                  <DataTable
                    source={{ ...reading, rows: status.desks }}
                    columns={deskColumns}
                    whenEmpty="别的电脑或手机登录后，会出现在这里"
                  />
                </Card>
              </>
            )}
          </div>
        ) : (
          <Card>
            <Result
              title="这是独立运行的服务器，不需要共享"
              subTitle="服务器启动时显示了加入码的，别的电脑选“加入主机”，否则选“连接服务器”。手机用浏览器打开服务器的地址即可。"
            />
          </Card>
        )
      }
    </Loaded>
  );
}

function Controls({ status }: { status: SharingStatus }): ReactNode {
  const { isOn, maySwitch, failure, desks } = status;
  const [port, setPort] = useState<number | null>(status.port);
  const [isBusy, setIsBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const start = useCommand(sharing.start, { quiet: true });
  const stop = useCommand(sharing.stop, { quiet: true });

  function isAgreed(): Promise<boolean> | boolean {
    const content = `还有 ${desks.length} 台设备正在使用，关闭后他们无法继续工作。`;
    return desks.length === 0 || feedback.confirm({ title: '确定关闭共享吗?', content });
  }

  async function toggle(): Promise<void> {
    if (!(await isAgreed())) return;
    setIsBusy(true);
    const answer = await (isOn ? stop({}) : start({ port: port ?? 0 }));
    setRefusal(answer.failure?.message);
    setIsBusy(false);
  }

  const trouble = refusal ?? failure;
  return (
    <Card size="small">
      <div className="stack">
        <Flex align="center" gap={24} wrap>
          <Flex component="label" align="center" gap={8}>
            <Switch
              checked={isOn}
              loading={isBusy}
              disabled={!maySwitch}
              onChange={() => void toggle()}
            />
            <strong>在局域网里共享这台电脑的数据</strong>
          </Flex>
          <Flex component="label" align="center" gap={8}>
            端口
            <InputNumber
              controls={false}
              value={isOn ? status.port : port}
              disabled={isOn || !maySwitch}
              onChange={setPort}
            />
          </Flex>
        </Flex>
        <Hint>
          {maySwitch
            ? '打开后，这台电脑就是主机，本校区的其他前台和老师的手机用各自的账号登录。主机须保持开机，关闭窗口不影响共享。系统防火墙询问时，请选“允许”。'
            : '只能在存放数据的那台电脑上打开或关闭共享。'}
        </Hint>
        {trouble && <Alert type="error" showIcon title={trouble} />}
      </div>
    </Card>
  );
}
