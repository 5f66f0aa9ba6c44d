import { Badge, Card } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { setup } from '@shared/admin';
import type { Connection, HostFacts, Printer } from '@shared/host/bridge';
import { describeFailure } from '@base/failure';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { useSession } from '@base/login/session';
import { ActionButton, DialogButton } from '@kit/controls';
import { Loading } from '@kit/display';
import { DetailList, useIsTabActive } from '@kit/page';
import { PrintDialog } from '@kit/print';
import { testPage } from './test-page';

const CHECK_EVERY_MS = 3000;
const sources = { unset: '尚未选择', demo: '演示数据', local: '本机' };

interface Findings {
  host: HostFacts;
  connection: Connection;
  printers: Printer[];
  server: { isWell: boolean; state: string };
}

async function examine(): Promise<Findings> {
  const startedAt = performance.now();
  const reply = await bridge.request({ path: setup.health.path, input: {} });
  const elapsedMs = Math.round(performance.now() - startedAt);
  const health = setup.health.output.safeParse(reply.body?.result).data;
  const state =
    describeFailure(reply)?.message ?? `版本 ${health?.version ?? '不明'}，响应 ${elapsedMs} 毫秒`;
  return {
    host: await bridge.describeHost(),
    connection: await bridge.getConnection(),
    printers: await bridge.listPrinters(),
    server: { isWell: Boolean(health), state },
  };
}

/** Looks again every few seconds while its tab is showing. */
function useFindings(): Findings | undefined {
  const [findings, setFindings] = useState<Findings>();
  const isActive = useIsTabActive();
  useEffect(() => {
    if (!isActive) return undefined;
    const timer = setTimeout(() => void examine().then(setFindings), findings ? CHECK_EVERY_MS : 0);
    return () => clearTimeout(timer);
  }, [isActive, findings]);
  return findings;
}

async function testAlert(): Promise<void> {
  const outcome = await bridge.testAlert();
  if (outcome.status === 'failed') feedback.warning(outcome.reason);
  else feedback.success('已发出。如果没有看到，请检查系统的通知和勿扰设置');
}

const light = (isWell: boolean, text: string): ReactNode => (
  <Badge status={isWell ? 'success' : 'error'} text={text} />
);

export default function Diagnostics(): ReactNode {
  const { organisationName, user } = useSession();
  const findings = useFindings();
  if (!findings) return <Loading />;
  const { host, connection, printers, server } = findings;
  const isDesktop = host.logFolder !== null;

  return (
    <Card size="small">
      <div className="toolbar">
        <DialogButton
          dialog={
            <PrintDialog
              title="打印测试页"
              document={testPage(organisationName)}
              onPrinted={() => feedback.success('已发送到打印机')}
            />
          }
        >
          打印测试页
        </DialogButton>
        {isDesktop && <ActionButton onClick={testAlert}>发一条测试提醒</ActionButton>}
        {isDesktop && (
          <ActionButton onClick={() => bridge.openLogFolder()}>打开日志文件夹</ActionButton>
        )}
      </div>
      <DetailList
        isStacked
        details={[
          ['程序版本', `${host.version}（${host.runtime}）`],
          ['登录账号', `${user.realname}（${user.username}）`],
          ['数据来源', connection.mode === 'remote' ? connection.url : sources[connection.mode]],
          ['服务器', light(server.isWell, server.state)],
          [
            '消息推送',
            light(
              host.isPushOpen,
              host.isPushOpen ? '已连接' : '未连接，正在重试；公告会晚几秒送到',
            ),
          ],
          isDesktop && [
            '打印机',
            printers.map(({ label }) => label).join('\n') || '没有找到打印机，可以先保存为 PDF',
          ],
          isDesktop && ['日志文件夹', host.logFolder],
        ]}
      />
    </Card>
  );
}
