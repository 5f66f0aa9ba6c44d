import { LoadingOutlined, UploadOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, theme, Typography } from 'antd';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { limits } from '@shared/limits';
import { extensionsOf, splitPaths, type FileKind } from '@shared/rules/file-names';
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
  const { token } = theme.useToken();
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const paths = splitPaths(value);
  const onUploaded = (path: string): void => onChange?.([...paths, path].join());
  const { current, faults, upload } = useUploads({ kind, maxCount, paths, onUploaded });

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') void upload(Array.from(event.dataTransfer.files));
  }

  return (
    <Flex vertical gap={8}>
      <div
        className="file-drop"
        style={{
          borderColor: isOver ? token.colorPrimary : token.colorBorder,
          background: token.colorFillAlter,
        }}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <Button
          data-focus-first
          icon={<UploadOutlined aria-hidden />}
          onClick={() => picker.current?.click()}
        >
          选择文件
        </Button>
        <Typography.Text type="secondary">
          或把文件拖到这里
          <br />
          {HINTS[kind]}，最多 {maxCount} 个，每个不超过 {limits.fileBytes / 1024 / 1024}M
        </Typography.Text>
        <input
          ref={picker}
          id={id}
          type="file"
          // antd's forms override the `hidden` attribute.
          style={{ display: 'none' }}
          multiple={maxCount > 1}
          accept={extensionsOf[kind].map((extension) => `.${extension}`).join()}
          onChange={({ target }) => {
            void upload(Array.from(target.files ?? []));
            // Otherwise the same file could not be picked again.
            target.value = '';
          }}
        />
      </div>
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
