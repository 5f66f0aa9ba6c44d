import type { ReactNode } from 'react';
import { receipts } from '@shared/contract/receipts';
import { useCommand } from '../../kit/api/use-command';
import { useRead } from '../../kit/api/use-read';
import { Dialog } from '../../kit/Dialog';
import { PrintDialog } from '../../kit/print/PrintDialog';
import { Failed } from '../../kit/states';
import { receiptDocument } from './receipt-document';

export default function ReceiptDialog({
  id,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactNode {
  const { data: receipt, failure, refetch } = useRead(receipts.get, { id });
  const markPrinted = useCommand(receipts.markPrinted);

  if (!receipt) {
    return (
      failure && (
        <Dialog title="收据" onClose={onClose}>
          <Failed failure={failure} onRetry={refetch} />
        </Dialog>
      )
    );
  }
  return (
    <PrintDialog
      title={receipt.printCount > 0 ? '补打收据' : '打印收据'}
      document={receiptDocument(receipt)}
      onPrinted={() => markPrinted({ id }).then(onClose)}
      onClose={onClose}
    />
  );
}
