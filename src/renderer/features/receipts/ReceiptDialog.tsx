import type { ReactNode } from 'react';
import { receipts } from '@shared/contract/receipts';
import { receiptDocument } from './receipt-document';
import { VoucherDialog } from './VoucherDialog';

export default function ReceiptDialog(dialog: { id: string; onClose: () => void }): ReactNode {
  return <VoucherDialog {...dialog} calls={receipts} toDocument={receiptDocument} />;
}
