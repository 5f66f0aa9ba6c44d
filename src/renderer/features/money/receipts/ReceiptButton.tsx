import { PrinterOutlined } from '@ant-design/icons';
import { Flex } from 'antd';
import { lazy, type ReactNode } from 'react';
import { receipts } from '@shared/money';
import { isAutomatic, isDirect } from '@shared/host/printing';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { useCommand, useFetch } from '@kit/api';
import { ActionLink } from '@kit/controls';
import { useOverlay } from '@kit/display';
import { usePrintNow, usePrintPreference } from '@kit/print';
import { useFamilyUrl } from './use-family-url';

// Printing brings React's HTML writer with it, which a list has no need of until asked.
export const ReceiptDialog = lazy(() => import('./ReceiptDialog'));

/** Each ends once the receipt is printed or put away. */
function useReceipts(): Record<'preview' | 'print', (id: string) => Promise<void>> {
  const [open, fetchOnce, printNow] = [useOverlay(), useFetch(), usePrintNow()];
  const markPrinted = useCommand(receipts.markPrinted);
  const familyUrlOf = useFamilyUrl();

  const preview = (id: string): Promise<void> =>
    new Promise((resolve) =>
      open((close) => <ReceiptDialog id={id} onClose={() => resolve(close())} />),
    );

  async function print(id: string): Promise<void> {
    const receipt = await fetchOnce(receipts.get, { id }, { quiet: true });
    // The preview says why, and can try again.
    if (!receipt) return preview(id);
    const { receiptDocument } = await import('./receipt-document');
    if (await printNow(receiptDocument(receipt, await familyUrlOf(id)))) await markPrinted({ id });
  }

  return { preview, print };
}

/** What follows a payment, as this desk has chosen. Does nothing where no money changed hands. */
export function useIssueReceipt(): (id: string | null) => Promise<void> {
  const { preview, print } = useReceipts();
  return async (id) => {
    if (!id) return;
    const preference = await bridge.getPrintPreference('receipt');
    const question = { title: '已收款，打印收据吗？', okText: '打印', cancelText: '不打印' };
    if (!isDirect(preference)) await preview(id);
    else if (isAutomatic(preference) || (await feedback.confirm(question))) await print(id);
  };
}

export function ReceiptButton({ id }: { id: string }): ReactNode {
  const { preview, print } = useReceipts();
  const { access } = receipts.get;
  return (
    <Flex gap={4}>
      <ActionLink access={access} onClick={() => void preview(id)}>
        收据
      </ActionLink>
      {isDirect(usePrintPreference('receipt')) && (
        <ActionLink
          access={access}
          aria-label="直接打印"
          title="直接打印收据"
          onClick={() => print(id)}
        >
          <PrinterOutlined />
        </ActionLink>
      )}
    </Flex>
  );
}
