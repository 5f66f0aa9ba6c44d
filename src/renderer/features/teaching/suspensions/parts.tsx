import { Tag, Tooltip } from 'antd';
import { useState, type ReactNode } from 'react';
import { describeDays, suspensions, suspensionStates, type Suspension } from '@shared/teaching';
import { ActionLink } from '@kit/controls/ActionButton';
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
  // What it opened on, so that a refresh cannot swap one dialog for the other.
  const [opened, setOpened] = useState<{ suspension: Suspension | null }>();
  const close = (): void => setOpened(undefined);
  return (
    <>
      <ActionLink access={suspensions.add.access} onClick={() => setOpened({ suspension })}>
        {suspension ? '复课' : '停课'}
      </ActionLink>
      {opened?.suspension && <ResumeDialog suspension={opened.suspension} onClose={close} />}
      {opened?.suspension === null && <SuspendDialog place={place} onClose={close} />}
    </>
  );
}
