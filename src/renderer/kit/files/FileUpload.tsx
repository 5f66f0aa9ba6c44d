import { LoadingOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { extensionsOf, limits, splitPaths, type FileKind } from '@shared/platform';
import { FileDrop } from './FileDrop';
import { DownloadButton, StoredFile } from './displays';
import { UPLOADING, useUploads } from './use-uploads';

const HINTS: Record<FileKind, string> = {
  all: '图片、PDF、Office 文档、压缩包等',
  image: '图片',
  file: 'PDF、Office 文档、压缩包等',
  pdf: 'PDF',
  excel: 'Excel 表格',
};

interface Props {
  kind?: FileKind;
  maxCount?: number;
  /** These three come from the `Field` around it. The value is paths joined by commas. */
  id?: string;
  value?: string | null;
  onChange?: (value: string) => void;
}

export function FileUpload({ kind = 'all', maxCount = 1, id, value, onChange }: Props): ReactNode {
  const paths = splitPaths(value);
  const onUploaded = (path: string): void => onChange?.([...paths, path].join());
  const { current, faults, upload } = useUploads({ kind, maxCount, paths, onUploaded });

  return (
    <Flex vertical gap={8}>
      <FileDrop id={id} extensions={extensionsOf[kind]} multiple={maxCount > 1} onFiles={upload}>
        {HINTS[kind]}，最多 {maxCount} 个，每个不超过 {limits.fileBytes / 1024 / 1024} MB
      </FileDrop>
      {paths.map((path) => (
        <Flex key={path} gap={12} align="center">
          <div className="file-name">
            <StoredFile path={path} />
          </div>
          <DownloadButton path={path} />
          <Button
            type="link"
            size="small"
            danger
            onClick={() => onChange?.(paths.filter((kept) => kept !== path).join())}
          >
            移除
          </Button>
        </Flex>
      ))}
      {current !== undefined && (
        <Typography.Text role="status" ellipsis>
          <LoadingOutlined aria-hidden /> {UPLOADING}：{current}
        </Typography.Text>
      )}
      {faults.length > 0 && (
        <Alert type="warning" showIcon className="file-faults" title={faults.join('\n')} />
      )}
    </Flex>
  );
}
