import { FilePdfOutlined, PrinterOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Form } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import type { Printer } from '@shared/host/bridge';
import { papers } from '@shared/host/printing';
import { bridge } from '@base/host/bridge';
import { ActionButton } from '../controls/ActionButton';
import { Dialog } from '../controls/Dialog';
import { reportSaving } from '../controls/saving';
import { useClose } from '../display/Overlays';
import { PrinterChoice } from './PrinterChoice';
import { PX_PER_MM, toJob, type PrintDocument } from './sheet';
import { usePrintPreference } from './use-print-preference';
import './print-dialog.css';

interface Props {
  document: PrintDocument;
  /** Why it could not be printed just before. */
  failure?: string;
  onPrinted?: () => unknown;
  onSaved?: () => unknown;
  onClose?: () => void;
}

export function PrintDialog({ title, ...panel }: Props & { title: string }): ReactNode {
  return (
    <Dialog title={title} width={1100} onClose={panel.onClose}>
      <PrintPanel {...panel} />
    </Dialog>
  );
}

/** Previews exactly the page that is then printed or saved. */
export function PrintPanel(props: Props): ReactNode {
  const { document, onPrinted, onSaved, onClose } = props;
  const close = useClose(onClose);
  const stored = usePrintPreference(document.kind);
  const [printers, setPrinters] = useState<Printer[]>();
  const [failure, setFailure] = useState(props.failure);
  const [heightPx, setHeightPx] = useState(0);
  useEffect(() => void bridge.listPrinters().then(setPrinters), []);
  if (stored === undefined) return null;

  const preference = stored ?? { paper: document.papers[0], printer: null, skipDialog: false };
  const { paper } = preference;

  async function print(): Promise<void> {
    setFailure(undefined);
    const outcome = await bridge.print({ job: toJob(document, paper), preference });
    if (outcome.status === 'printed') await onPrinted?.();
    if (outcome.status !== 'failed') return;
    setFailure(outcome.reason);
    setPrinters(await bridge.listPrinters());
  }

  async function savePdf(): Promise<void> {
    const saving = await bridge.savePdf(toJob(document, paper, heightPx));
    reportSaving(saving, 'PDF 已保存');
    if (saving.status === 'saved') await onSaved?.();
  }

  return (
    <div className="print-dialog">
      <div className="print-preview">
        {failure && <Alert showIcon type="error" title={failure} />}
        <iframe
          title="打印预览"
          tabIndex={-1}
          // No scripts; the same origin only so that its height can be measured.
          sandbox="allow-same-origin"
          srcDoc={toJob(document, paper).html}
          style={{ '--paper-width': `${papers[paper].widthMm * PX_PER_MM}px`, height: heightPx }}
          onLoad={({ currentTarget }) =>
            setHeightPx(currentTarget.contentDocument?.body.offsetHeight ?? 0)
          }
        />
      </div>
      <Form layout="vertical">
        <PrinterChoice document={document} preference={preference} printers={printers} />
        <Flex vertical gap={8}>
          <ActionButton type="primary" data-focus-first icon={<PrinterOutlined />} onClick={print}>
            打印
          </ActionButton>
          <ActionButton icon={<FilePdfOutlined />} onClick={savePdf}>
            保存为 PDF
          </ActionButton>
          <Button onClick={close}>完成</Button>
        </Flex>
      </Form>
    </div>
  );
}
