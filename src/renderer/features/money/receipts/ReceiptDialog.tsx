import type { ReactNode } from 'react';
import { receipts } from '@shared/money';
import { VoucherDialog } from './VoucherDialog';
import { receiptDocument } from './receipt-document';

export default function ReceiptDialog(dialog: { id: string; onClose: () => void }): ReactNode {
  return <VoucherDialog {...dialog} calls={receipts} toDocument={receiptDocument} />;
}
