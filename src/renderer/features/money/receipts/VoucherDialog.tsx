import type { ReactNode } from 'react';
import type { Endpoint, z } from '@shared/platform';
import { useCommand } from '@kit/api/use-command';
import { useRead } from '@kit/api/use-read';
import { Dialog } from '@kit/controls/Dialog';
import { Failed } from '@kit/display/states';
import { PrintDialog } from '@kit/print/PrintDialog';
import type { PrintDocument } from '@kit/print/sheet';

interface Props<Voucher> {
  calls: { get: Endpoint<z.ZodType, z.ZodType<Voucher>>; markPrinted: Endpoint };
  id: string;
  toDocument: (voucher: Voucher) => PrintDocument;
  onClose: () => void;
}

/** Prints a receipt or a refund slip, and counts the copies. */
export function VoucherDialog<Voucher extends { printCount: number }>({
  calls,
  id,
  toDocument,
  onClose,
}: Props<Voucher>): ReactNode {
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
