import type { ReactNode } from 'react';
import { PaperState } from '@shared/curriculum';

export function StateTag({ state }: { state: number | null }): ReactNode {
  if (state === PaperState.marked) return <span className="tag good">已批改</span>;
  if (state === PaperState.waiting) return <span className="tag">等老师批改</span>;
  return <span className="tag due">{state === null ? '待完成' : '还没提交'}</span>;
}
