import { FilePdfOutlined, PrinterOutlined } from '@ant-design/icons';
import { Button, Checkbox, Flex, Form, Radio, Select, Typography } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import type { Printer } from '@shared/host/bridge';
import { papers, type Paper, type PrintPreference } from '@shared/host/printing';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { ActionButton } from '../controls/ActionButton';
import { Dialog } from '../controls/Dialog';
import { reportSaving } from '../controls/saving';
import { useClose } from '../display/Overlays';
import { PX_PER_MM, toJob, type PrintDocument } from './sheet';
import './print-dialog.css';

interface Props {
  document: PrintDocument;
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
export function PrintPanel({ document, onPrinted, onSaved, onClose }: Props): ReactNode {
  const close = useClose(onClose);
  const { kind } = document;
  const [stored, setStored] = useState<PrintPreference | null>();
  const [printers, setPrinters] = useState<Printer[]>();
  const [heightPx, setHeightPx] = useState(0);
  useEffect(() => {
    void bridge.getPrintPreference(kind).then(setStored);
    void bridge.listPrinters().then(setPrinters);
  }, [kind]);
  if (stored === undefined) return null;

  const preference = stored ?? { paper: document.papers[0], printer: null, skipDialog: false };
  const { paper } = preference;
  const printer = printers?.find(({ name }) => name === preference.printer)?.name;

  function prefer(changes: Partial<PrintPreference>): void {
    setStored({ ...preference, ...changes });
    void bridge.setPrintPreference({ kind, preference: { ...preference, ...changes } });
  }

  async function print(): Promise<void> {
    const outcome = await bridge.print({ job: toJob(document, paper, heightPx), preference });
    if (outcome.status === 'failed') feedback.error(outcome.reason);
    if (outcome.status === 'printed') await onPrinted?.();
  }

  async function savePdf(): Promise<void> {
    const saving = await bridge.savePdf(toJob(document, paper, heightPx));
    reportSaving(saving, 'PDF 已保存');
    if (saving.status === 'saved') await onSaved?.();
  }

  return (
    <div className="print-dialog">
      <div className="print-preview">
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
        <Form.Item label="纸张">
          <Radio.Group
            vertical
            value={paper}
            options={document.papers.map((value) => ({ value, label: papers[value].label }))}
            onChange={({ target }) => prefer({ paper: target.value as Paper })}
          />
        </Form.Item>
        {printers?.length === 0 && (
          <Typography.Paragraph type="secondary">
            如果这台电脑没有打印机，可以保存为 PDF，拿到别处打印。
          </Typography.Paragraph>
        )}
        {printers && printers.length > 0 && (
          <Form.Item label="打印机">
            <Select<string | undefined>
              allowClear
              aria-label="打印机"
              placeholder="打印时再选"
              value={printer}
              options={printers.map(({ name, label }) => ({ value: name, label }))}
              onChange={(name) => prefer({ printer: name ?? null })}
            />
            <Checkbox
              style={{ marginTop: 8 }}
              disabled={!printer}
              checked={Boolean(printer) && preference.skipDialog}
              onChange={({ target }) => prefer({ skipDialog: target.checked })}
            >
              直接打印，不再询问
            </Checkbox>
          </Form.Item>
        )}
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
