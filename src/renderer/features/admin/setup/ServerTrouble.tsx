import { Button, Result } from 'antd';
import type { ReactNode } from 'react';
import { restart } from '@base/login/restart';
import { EntryLayout } from '@kit/page';
import { RescueButton } from '../backups/RescueButton';
import { chooseAnotherSource } from './change-source';

export function ServerTrouble({
  reason,
  isDamaged,
}: {
  reason: string;
  isDamaged?: boolean;
}): ReactNode {
  const actions = (
    <>
      {isDamaged && <RescueButton type="primary" />}
      <Button type={isDamaged ? 'default' : 'primary'} onClick={() => restart()}>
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
