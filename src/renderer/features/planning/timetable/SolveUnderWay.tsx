import type { ReactNode } from 'react';
import { JobProgress } from '@kit/sheets';

/** Show it while a call that solves with this `jobId` is unanswered. Once cancelled, that call is refused. */
export function SolveUnderWay({ jobId }: { jobId: string }): ReactNode {
  return (
    <JobProgress
      jobId={jobId}
      work="排课"
      describe={({ done, total }) =>
        done ? `已排下 ${done} / ${total} 个班，正在调整…` : '正在排课…'
      }
    />
  );
}
