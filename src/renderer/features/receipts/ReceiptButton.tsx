import { lazy, Suspense, useState, type ReactNode } from 'react';
import { receipts } from '@shared/contract/receipts';
import { ActionButton } from '../../kit/ActionButton';

// Printing brings React's HTML writer with it, which a list has no need of until asked.
const ReceiptDialog = lazy(() => import('./ReceiptDialog'));

export function ReceiptButton({ id }: { id: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <ActionButton type="link" access={receipts.get.access} onClick={() => setIsOpen(true)}>
        收据
      </ActionButton>
      <Suspense>{isOpen && <ReceiptDialog id={id} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
