import { Tag, Tooltip } from 'antd';
import type { ReactNode } from 'react';
import { describeDays, suspensions, suspensionStates, type Suspension } from '@shared/teaching';
import { DialogLink } from '@kit/controls';
import { ResumeDialog } from './ResumeDialog';
import { SuspendDialog, type Place } from './SuspendDialog';

export function SuspensionTag({ suspension }: { suspension: Suspension | null }): ReactNode {
  if (!suspension) return null;
  const { state, reason } = suspension;
  return (
    <Tooltip title={`${describeDays(suspension)}：${reason}`}>
      <Tag color={state === 'active' ? 'warning' : undefined}>{suspensionStates[state]}</Tag>
    </Tooltip>
  );
}

/** 停课, or 复课 for a place that has a suspension. */
export function SuspensionButton({
  place,
  suspension,
}: {
  place: Place;
  suspension: Suspension | null;
}): ReactNode {
  return (
    <DialogLink
      access={suspensions.add.access}
      dialog={
        suspension ? <ResumeDialog suspension={suspension} /> : <SuspendDialog place={place} />
      }
    >
      {suspension ? '复课' : '停课'}
    </DialogLink>
  );
}
