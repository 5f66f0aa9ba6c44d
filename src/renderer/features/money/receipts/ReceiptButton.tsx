import { lazy, type ReactNode } from 'react';
import { receipts } from '@shared/money';
import { ActionLink } from '@kit/controls';
import { useOverlay } from '@kit/display';

// Printing brings React's HTML writer with it, which a list has no need of until asked.
export const ReceiptDialog = lazy(() => import('./ReceiptDialog'));

/** Does nothing where no money changed hands. */
export function useShowReceipt(): (id: string | null) => void {
  const open = useOverlay();
  return (id) => {
    if (id) open((close) => <ReceiptDialog id={id} onClose={close} />);
  };
}

export function ReceiptButton({ id }: { id: string }): ReactNode {
  const showReceipt = useShowReceipt();
  return (
    <ActionLink access={receipts.get.access} onClick={() => showReceipt(id)}>
      收据
    </ActionLink>
  );
}
