import type { ReactNode } from 'react';
import type { Endpoint, z } from '@shared/platform';
import { useCommand, useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Failed, useClose } from '@kit/display';
import { PrintDialog, type PrintDocument } from '@kit/print';

interface Props<Voucher> {
  calls: { get: Endpoint<z.ZodType, z.ZodType<Voucher>>; markPrinted: Endpoint };
  id: string;
  toDocument: (voucher: Voucher) => PrintDocument;
  onClose?: () => void;
}

/** Prints a receipt or a refund slip, and counts the copies. */
export function VoucherDialog<Voucher extends { printCount: number }>({
  calls,
  id,
  toDocument,
  ...dialog
}: Props<Voucher>): ReactNode {
  const onClose = useClose(dialog.onClose);
  const { data: voucher, failure, refetch } = useRead(calls.get, { id });
  const markPrinted = useCommand(calls.markPrinted);
  const name = calls.get.summary;

  if (!voucher) {
    return (
      failure && (
        <Dialog title={name} onClose={onClose}>
          <Failed failure={failure} onRetry={refetch} />
        </Dialog>
      )
    );
  }
  return (
    <PrintDialog
      title={`${voucher.printCount > 0 ? '补打' : '打印'}${name}`}
      document={toDocument(voucher)}
      onPrinted={() => markPrinted({ id }).then(onClose)}
      onClose={onClose}
    />
  );
}
