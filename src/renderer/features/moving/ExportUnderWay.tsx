import type { ReactNode } from 'react';
import { JobProgress } from '@kit/sheets';

export function ExportUnderWay({ jobId }: { jobId: string }): ReactNode {
  return (
    <JobProgress
      jobId={jobId}
      work="导出"
      describe={({ done, total }) =>
        done < total ? `已导出 ${done} / ${total} 名学员` : '正在整理和打包…'
      }
    />
  );
}
