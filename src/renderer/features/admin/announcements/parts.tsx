import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { labelOf, labels } from '@shared/platform';

const colours: Partial<Record<string, string>> = { M: 'warning', H: 'error' };

export function PriorityTag({ priority }: { priority: string }): ReactNode {
  return <Tag color={colours[priority]}>{labelOf(labels.priority, priority)}</Tag>;
}

export const toMinute = (time: string | null): string | undefined => time?.slice(0, 16);
