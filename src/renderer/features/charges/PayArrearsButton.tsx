import { lazy, type ReactNode } from 'react';
import { charges } from '@shared/contract/charges';
import { ActionButton } from '../../kit/ActionButton';
import { useOverlay } from '../../kit/Overlays';

const PayArrearsDialog = lazy(() => import('./PayArrearsDialog'));

export function PayArrearsButton({ chargeId }: { chargeId: string }): ReactNode {
  const open = useOverlay();
  return (
    <ActionButton
      type="link"
      access={charges.payArrears.access}
      onClick={() => open((close) => <PayArrearsDialog chargeId={chargeId} onClose={close} />)}
    >
      补缴
    </ActionButton>
  );
}
