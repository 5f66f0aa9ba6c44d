import { Tag } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { MoveSheet } from '@shared/moving';
import { PreviewTable } from '@kit/sheets';

export function Counts({ kind, problem, preview }: MoveSheet): ReactNode {
  if (!kind) return <Tag color="warning">不迁入</Tag>;
  if (problem || !preview) return <Tag color="error">读不了</Tag>;
  return (
    <>
      <Tag>{preview.totalCount} 行</Tag>
      {preview.errorCount > 0 && <Tag color="error">{preview.errorCount} 行有错</Tag>}
      {preview.leftOutCount > 0 && <Tag color="warning">{preview.leftOutCount} 处没读</Tag>}
    </>
  );
}

type Props = { sheet: MoveSheet } & Omit<
  ComponentProps<typeof PreviewTable>,
  'preview' | 'columns'
>;

export function SheetRows({ sheet: { preview, fields }, ...amending }: Props): ReactNode {
  return preview && <PreviewTable preview={preview} columns={fields} {...amending} />;
}
