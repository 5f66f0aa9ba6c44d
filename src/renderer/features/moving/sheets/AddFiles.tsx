import { Spin } from 'antd';
import { useState, type ReactNode } from 'react';
import { moves, SHEET_EXTENSIONS } from '@shared/moving';
import { feedback } from '@base/feedback';
import { useCommand } from '@kit/api';
import { FileDrop } from '@kit/files';
import { PasteText } from '@kit/sheets';

const EXTENSIONS = [...SHEET_EXTENSIONS, 'zip'];

/** `isCompact` once there are sheets to give the room to. */
export function AddFiles({ isCompact }: { isCompact?: boolean }): ReactNode {
  const addFile = useCommand(moves.addFile, { quiet: true });
  const [readingName, setReadingName] = useState<string>();

  async function add(files: File[]): Promise<void> {
    for (const file of files) {
      setReadingName(file.name);
      const { failure } = await addFile({ file });
      if (failure) feedback.error(`${file.name}：${failure.message}`);
    }
    setReadingName(undefined);
  }

  return (
    <Spin spinning={Boolean(readingName)} description={`正在读取 ${readingName}`}>
      <FileDrop multiple extensions={EXTENSIONS} onFiles={add}>
        {isCompact
          ? '更正过的同名文件会替换原来的'
          : 'Excel、WPS、CSV 或它们的 zip 压缩包都可以，可以一次选多个。每个表格最大 20 MB、10 万行'}
      </FileDrop>
      {!isCompact && (
        <div style={{ marginTop: 8 }}>
          <PasteText onFile={(file) => void add([file])} />
        </div>
      )}
    </Spin>
  );
}
