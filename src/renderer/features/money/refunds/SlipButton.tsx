import { lazy, type ReactNode } from 'react';
import { ActionLink } from '@kit/controls/ActionButton';
import { useOverlay } from '@kit/display/Overlays';

const RefundSlipDialog = lazy(() => import('./RefundSlipDialog'));

export function useShowSlip(): (id: string) => void {
  const open = useOverlay();
  return (id) => open((close) => <RefundSlipDialog id={id} onClose={close} />);
}

export function SlipButton({ id }: { id: string }): ReactNode {
  const showSlip = useShowSlip();
  return <ActionLink onClick={() => showSlip(id)}>退费单</ActionLink>;
}
