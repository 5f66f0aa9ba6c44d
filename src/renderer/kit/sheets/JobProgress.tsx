import { Flex, Progress } from 'antd';
import type { ReactNode } from 'react';
import { imports } from '@shared/platform';
import { useCommand } from '../api/use-command';
import { useRead } from '../api/use-read';
import { ActionButton } from '../controls/ActionButton';
import { useInterval } from '../hooks/use-interval';

const ASK_EVERY_MS = 500;

interface Props {
  jobId: string;
  /** A verb, such as 导出. */
  work: string;
  describe: (progress: { done: number; total: number }) => string;
}

/** How far some long work on the server has come, with the button that stops it. */
export function JobProgress({ jobId, work, describe }: Props): ReactNode {
  const asking = useRead(imports.progress, { jobId }, { quiet: true });
  const cancel = useCommand(imports.cancel, { quiet: true });
  useInterval(asking.refetch, ASK_EVERY_MS);
  const { total = 0, done = 0, isCancelled = false } = asking.current ?? {};

  return (
    <Flex gap={12} align="center">
      <Progress
        status="active"
        aria-label={`${work}进度`}
        style={{ width: 240 }}
        percent={total && Math.floor((done / total) * 99)}
      />
      {describe({ done, total })}
      <ActionButton disabled={isCancelled} onClick={() => cancel({ jobId })}>
        {isCancelled ? '正在停止…' : `取消${work}`}
      </ActionButton>
    </Flex>
  );
}
