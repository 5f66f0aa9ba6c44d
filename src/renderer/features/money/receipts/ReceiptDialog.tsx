import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { receipts } from '@shared/money';
import { VoucherDialog } from './VoucherDialog';
import { receiptDocument } from './receipt-document';
import { useFamilyUrl } from './use-family-url';

export default function ReceiptDialog(dialog: { id: string; onClose: () => void }): ReactNode {
  const [familyUrl, setFamilyUrl] = useState<string | null>();
  const familyUrlOf = useFamilyUrl();
  const onOpen = useEffectEvent((id: string) => void familyUrlOf(id).then(setFamilyUrl));
  useEffect(() => onOpen(dialog.id), [dialog.id]);

  if (familyUrl === undefined) return null;
  return (
    <VoucherDialog
      {...dialog}
      calls={receipts}
      toDocument={(receipt) => receiptDocument(receipt, familyUrl)}
    />
  );
}
