import { FileExcelOutlined, LoadingOutlined } from '@ant-design/icons';
import { Alert, Flex, Upload } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ImportEndpoints, SheetOutline } from '@shared/platform';
import { bridge } from '@base/host/bridge';
import { useCommand } from '../api/use-command';
import { ActionButton } from '../controls/ActionButton';
import { download } from '../controls/saving';
import { Hint } from '../display/Note';
import { PasteText } from './PasteText';

export interface Workbook {
  file: File;
  /** The likeliest first. */
  sheets: SheetOutline[];
}

interface Props {
  sheets: ImportEndpoints;
  scope: object | undefined;
  onRead: (workbook: Workbook) => void;
}

export function ChooseWorkbook({
  sheets: { outline, preview, template },
  scope,
  onRead,
}: Props): ReactNode {
  const [readingName, setReadingName] = useState<string>();
  const [complaint, setComplaint] = useState<string>();

  const outlineAtServer = useCommand(outline, { quiet: true });

  async function outlineOf(file: File): ReturnType<typeof bridge.outlineWorkbook> {
    if (!outline.sheet.isExtended) return bridge.outlineWorkbook({ path: preview.path, file });
    const answer = await outlineAtServer({ file });
    return answer.failure
      ? { status: 'failed', reason: answer.failure.message }
      : { status: 'read', sheets: answer.result };
  }

  async function read(file: File, chosen: File[]): Promise<void> {
    if (chosen.length > 1) return setComplaint('一次只能导入一个文件');
    setComplaint(undefined);
    setReadingName(file.name);
    const outcome = await outlineOf(file).finally(() => setReadingName(undefined));
    if (outcome.status === 'read') onRead({ file, sheets: outcome.sheets });
    else setComplaint(`${file.name}：${outcome.reason}`);
  }

  return (
    <div className="stack">
      {/* No `accept`: the format is judged by content, whatever the file is called. */}
      <Upload.Dragger
        showUploadList={false}
        disabled={Boolean(readingName)}
        beforeUpload={(file, chosen) => {
          void read(file, chosen);
          return Upload.LIST_IGNORE;
        }}
      >
        <p className="ant-upload-drag-icon">
          {readingName ? <LoadingOutlined /> : <FileExcelOutlined aria-hidden />}
        </p>
        <p className="ant-upload-text">
          {readingName ? `正在读取 ${readingName}` : '点这里选择表格，或把文件拖进来'}
        </p>
        <p className="ant-upload-hint">
          Excel、WPS 或 CSV 都可以，现成的名单不必套模板。最大 20 MB、10 万行
        </p>
      </Upload.Dragger>
      <PasteText onFile={(file) => void read(file, [file])} />
      {complaint && <Alert type="error" showIcon title={complaint} />}
      <Flex justify="space-between" align="start" gap={16}>
        <Hint>{preview.sheet.advice}导入前可以先预览。</Hint>
        <ActionButton onClick={() => download(template, { ...scope }, `${template.summary}.xlsx`)}>
          下载模板
        </ActionButton>
      </Flex>
    </div>
  );
}
