import { lazy, type ReactNode } from 'react';
import { ActionLink } from '@kit/controls';
import { useOverlay } from '@kit/display';

const RefundSlipDialog = lazy(() => import('./RefundSlipDialog'));

export function useShowSlip(): (id: string) => void {
  const open = useOverlay();
  return (id) => open(<RefundSlipDialog id={id} />);
}

export function SlipButton({ id }: { id: string }): ReactNode {
  const showSlip = useShowSlip();
  return <ActionLink onClick={() => showSlip(id)}>退费单</ActionLink>;
}
