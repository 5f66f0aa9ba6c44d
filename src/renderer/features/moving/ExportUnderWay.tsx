import { Flex, Progress } from 'antd';
import type { ReactNode } from 'react';
import { imports } from '@shared/platform';
import { useCommand, useRead } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { useInterval } from '@kit/hooks';

const ASK_EVERY_MS = 500;

export function ExportUnderWay({ jobId }: { jobId: string }): ReactNode {
  const asking = useRead(imports.progress, { jobId }, { quiet: true });
  const cancel = useCommand(imports.cancel, { quiet: true });
  useInterval(asking.refetch, ASK_EVERY_MS);
  const { total = 0, done = 0, isCancelled = false } = asking.current ?? {};

  return (
    <Flex gap={12} align="center">
      <Progress
        status="active"
        aria-label="导出进度"
        style={{ width: 240 }}
        percent={total && Math.floor((done / total) * 99)}
      />
      {done < total ? `已导出 ${done} / ${total} 名学员` : '正在整理和打包…'}
      <ActionButton disabled={isCancelled} onClick={() => cancel({ jobId })}>
        {isCancelled ? '正在停止…' : '取消导出'}
      </ActionButton>
    </Flex>
  );
}
