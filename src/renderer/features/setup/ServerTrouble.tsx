import { Button, Result } from 'antd';
import type { ReactNode } from 'react';
import { restart } from '../../app/restart';
import { chooseAnotherSource } from './change-source';
import { EntryLayout } from './EntryLayout';

export function ServerTrouble({ reason }: { reason: string }): ReactNode {
  const actions = (
    <>
      <Button type="primary" onClick={() => restart()}>
        重试
      </Button>
      <Button onClick={chooseAnotherSource}>更换数据来源</Button>
    </>
  );
  return (
    <EntryLayout caption="暂时无法开始工作" width={560}>
      <Result status="warning" subTitle={reason} extra={actions} />
    </EntryLayout>
  );
}
