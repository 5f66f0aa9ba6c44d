import { Checkbox, Flex, Form, Radio, Select, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { Printer } from '@shared/host/bridge';
import {
  isAutomatic,
  isDirect,
  papers,
  type Paper,
  type PrintPreference,
} from '@shared/host/printing';
import type { PrintDocument } from './sheet';
import { setPrintPreference } from './use-print-preference';

interface Props {
  document: PrintDocument;
  preference: PrintPreference;
  printers: Printer[] | undefined;
}

/** Each change is kept at once, for this desk and this kind of document. */
export function PrinterChoice({ document, preference, printers }: Props): ReactNode {
  const { paper, printer } = preference;
  const prefer = (changes: Partial<PrintPreference>): void =>
    setPrintPreference(document.kind, { ...preference, ...changes });

  return (
    <>
      <Form.Item label="纸张">
        <Radio.Group
          vertical
          value={paper}
          options={document.papers.map((value) => ({ value, label: papers[value].label }))}
          onChange={({ target }) => prefer({ paper: target.value as Paper })}
        />
      </Form.Item>
      {printers?.length === 0 && !printer && (
        <Typography.Paragraph type="secondary">
          如果这台电脑没有打印机，可以保存为 PDF，拿到别处打印。
        </Typography.Paragraph>
      )}
      {printers && (printers.length > 0 || printer) && (
        <Form.Item label="打印机">
          <Flex vertical gap={6}>
            <Select<string | undefined>
              allowClear
              aria-label="打印机"
              placeholder="打印时再选"
              value={printer ?? undefined}
              options={printers.map(({ name, label }) => ({ value: name, label }))}
              onChange={(name) => prefer({ printer: name ?? null })}
            />
            <Checkbox
              disabled={!printer}
              checked={isDirect(preference)}
              onChange={({ target }) => prefer({ skipDialog: target.checked, isAutomatic: false })}
            >
              直接打印，不再询问
            </Checkbox>
            {document.occasion && (
              <Checkbox
                disabled={!printer}
                checked={isAutomatic(preference)}
                onChange={({ target }) => prefer({ skipDialog: true, isAutomatic: target.checked })}
              >
                {document.occasion}自动打印
              </Checkbox>
            )}
          </Flex>
        </Form.Item>
      )}
    </>
  );
}
