import { lazy } from 'react';
import { isDirect } from '@shared/host/printing';
import { bridge } from '@base/host/bridge';
import { useOverlay } from '../display/Overlays';
import { printDirectly } from './print-directly';
import type { PrintDocument } from './sheet';

const PrintDialog = lazy(async () => ({ default: (await import('./PrintDialog')).PrintDialog }));

/**
 * Prints on the printer that this desk chose for the document's kind, and answers whether it did.
 * With none chosen, or if that one fails, the preview opens in the tab. It needs no server.
 */
export function usePrintNow(): (document: PrintDocument) => Promise<boolean> {
  const open = useOverlay();
  return async (document) => {
    const preference = await bridge.getPrintPreference(document.kind);
    const outcome = isDirect(preference) ? await printDirectly(document, preference) : undefined;
    if (outcome?.status === 'printed') return true;

    return new Promise((resolve) =>
      open((close) => {
        const end = (isPrinted: boolean): void => {
          close();
          resolve(isPrinted);
        };
        return (
          <PrintDialog
            title={`打印${document.title}`}
            document={document}
            failure={outcome?.status === 'failed' ? outcome.reason : undefined}
            onPrinted={() => end(true)}
            onClose={() => end(false)}
          />
        );
      }),
    );
  };
}
