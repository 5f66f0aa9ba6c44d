import { Flex, Segmented, Table, Tag, Typography, type TableColumnType } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  importedColumns,
  PREVIEWED_ROWS,
  type ImportPreview,
  type RowVerdict,
  type SheetDefinition,
} from '@shared/platform';

type Verdict = RowVerdict['verdict'];

const verdicts: Record<Verdict, { label: string; colour: string }> = {
  new: { label: '可导入', colour: 'success' },
  duplicate: { label: '重复', colour: 'warning' },
  refused: { label: '有错', colour: 'error' },
};

const faultOf = ({ remarks }: RowVerdict, input: string): string | undefined =>
  remarks.find((remark) => remark.input === input)?.message;

/** Each row as it was understood, with every bad cell marked and its reason in words. */
export function PreviewTable({
  preview,
  definition,
}: {
  preview: ImportPreview;
  definition: SheetDefinition;
}): ReactNode {
  const [shown, setShown] = useState<Verdict | 'all'>('all');
  const counts = {
    all: preview.totalCount,
    new: preview.successCount,
    duplicate: preview.duplicateCount,
    refused: preview.errorCount,
  };
  const rows = preview.rows.filter(({ verdict }) => shown === 'all' || verdict === shown);
  const titles = new Map(importedColumns(definition).map(({ input, title }) => [input, title]));

  function explain({ verdict, remarks }: RowVerdict): ReactNode {
    const reasons = remarks.map(({ input, message }) =>
      input && titles.has(input) ? `${titles.get(input)}：${message}` : message,
    );
    return (
      <>
        <Tag color={verdicts[verdict].colour}>{verdicts[verdict].label}</Tag> {reasons.join('；')}
      </>
    );
  }

  const columns: TableColumnType<RowVerdict>[] = [
    { title: '行', dataIndex: 'number', width: 60, fixed: 'start' },
    ...preview.inputs.map((input, at): TableColumnType<RowVerdict> => ({
      key: input,
      title: titles.get(input),
      width: 124,
      ellipsis: true,
      render: (_value, { cells }) => cells[at],
      onCell: (row) => ({
        className: faultOf(row, input) && 'bad-cell',
        title: faultOf(row, input) ?? row.cells[at],
      }),
    })),
    {
      key: 'verdict',
      title: '检查结果',
      width: 380,
      fixed: 'end',
      render: (_value, row) => explain(row),
    },
  ];

  return (
    <>
      <Flex justify="space-between" align="center" gap={16}>
        <Segmented<Verdict | 'all'>
          value={shown}
          onChange={setShown}
          options={(['all', 'new', 'duplicate', 'refused'] as const).map((value) => ({
            value,
            label: `${value === 'all' ? '全部' : verdicts[value].label} ${counts[value]}`,
          }))}
        />
        <Typography.Text type="warning" ellipsis>
          {preview.ignoredColumns.length > 0 && `不导入的列：${preview.ignoredColumns.join('、')}`}
        </Typography.Text>
      </Flex>
      <Table<RowVerdict>
        key={shown}
        size="small"
        rowKey="number"
        columns={columns}
        dataSource={rows}
        scroll={{ x: 440 + preview.inputs.length * 124, y: 'max(140px, 100vh - 530px)' }}
        locale={{ emptyText: '没有这样的行' }}
        pagination={{
          size: 'small',
          pageSize: 50,
          showSizeChanger: false,
          hideOnSinglePage: true,
          showTotal: () => rows.length < counts[shown] && `每类只列出前 ${PREVIEWED_ROWS} 行`,
        }}
      />
    </>
  );
}
