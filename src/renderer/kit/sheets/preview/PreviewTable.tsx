import { Flex, Segmented, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ImportedColumn, ImportPreview, RowVerdict } from '@shared/platform';
import { Hint } from '../../display/Note';
import { LeftOutTable } from './LeftOutTable';
import { verdicts, VerdictTable } from './VerdictTable';
import type { Amending } from './amendments';
import './preview.css';

const views = {
  all: '全部',
  new: verdicts.new.label,
  remarked: '请核对',
  duplicate: verdicts.duplicate.label,
  refused: verdicts.refused.label,
  leftOut: '没读取',
} as const;
type View = keyof typeof views;

const isIn = (view: View, { verdict, remarks }: RowVerdict): boolean =>
  view === 'remarked' ? verdict === 'new' && remarks.length > 0 : [verdict, 'all'].includes(view);

interface Props extends Amending {
  preview: Omit<ImportPreview, 'fileHash'>;
  columns: readonly Pick<ImportedColumn, 'input' | 'title'>[];
}

/** What an import would do with each row and cell of a file, and the ways to change that. */
export function PreviewTable({ preview, columns, ...amending }: Props): ReactNode {
  const { leftOut, leftOutCount, ignoredColumns } = preview;
  const [view, setView] = useState<View>('all');
  const counts: Record<View, number> = {
    all: preview.totalCount,
    new: preview.successCount,
    remarked: preview.warningCount,
    duplicate: preview.duplicateCount,
    refused: preview.errorCount,
    leftOut: Math.max(leftOut.length, leftOutCount),
  };
  const rows = preview.rows.filter((row) => isIn(view, row));
  const ignored = ignoredColumns.length > 0 && `不导入的列：${ignoredColumns.join('、')}`;

  return (
    <>
      <Flex justify="space-between" align="center" gap={16}>
        <Segmented<View>
          value={view}
          onChange={setView}
          options={(Object.keys(views) as View[]).map((value) => ({
            value,
            label: `${views[value]} ${counts[value]}`,
          }))}
        />
        {leftOutCount > 0 && view !== 'leftOut' && (
          <Typography.Link
            type="danger"
            style={{ flex: 'none' }}
            onClick={() => setView('leftOut')}
          >
            有 {leftOutCount} 处像是记录的内容没有读取，点这里查看
          </Typography.Link>
        )}
        {ignored ? (
          <Typography.Text type="warning" ellipsis title={ignored}>
            {ignored}
          </Typography.Text>
        ) : (
          view !== 'leftOut' && <Hint>点格子可以直接修改</Hint>
        )}
      </Flex>
      {view === 'leftOut' ? (
        <LeftOutTable leftOut={leftOut} {...amending} />
      ) : (
        <VerdictTable
          key={view}
          rows={rows}
          isCut={rows.length < counts[view]}
          inputs={preview.inputs}
          columns={columns}
          {...amending}
        />
      )}
    </>
  );
}
