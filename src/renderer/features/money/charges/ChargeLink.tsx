import { lazy, type ReactNode } from 'react';
import { ActionLink } from '@kit/controls/ActionButton';
import { useOverlay } from '@kit/display/Overlays';

const ChargeDialog = lazy(() => import('./ChargeDialog'));

export function ChargeLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const open = useOverlay();
  return (
    <ActionLink onClick={() => open((close) => <ChargeDialog id={id} onClose={close} />)}>
      {children}
    </ActionLink>
  );
}
