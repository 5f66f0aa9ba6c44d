import { Button, Table, Typography } from 'antd';
import type { ReactNode } from 'react';
import { placeInFile, PREVIEWED_ROWS, type LeftOut } from '@shared/platform';
import { matchingOf, withTaken, type Amending } from './amendments';
import { pagingOf, TABLE_HEIGHT } from './paging';

/** What the file says that no record is read from, and the way to take a row in. */
export function LeftOutTable({
  leftOut,
  ...amending
}: { leftOut: LeftOut[] } & Amending): ReactNode {
  const likeRecords = leftOut.filter(({ canBeTaken, weight }) => canBeTaken && weight === 'record');

  function take(entries: LeftOut[]): void {
    for (const sheet of new Set(entries.map((entry) => entry.sheet))) {
      const matching = matchingOf(amending, sheet);
      const rows = entries.flatMap((entry) => (entry.sheet === sheet ? (entry.row ?? []) : []));
      if (matching) amending.onChange(withTaken(matching, rows, true));
    }
  }
  const link = (label: string, entries: LeftOut[]): ReactNode => (
    <Button type="link" size="small" onClick={() => take(entries)}>
      {label}
    </Button>
  );

  return (
    <Table<LeftOut>
      size="small"
      rowKey={({ sheet, row, column }) => [sheet, row, column].join()}
      dataSource={leftOut}
      scroll={{ y: TABLE_HEIGHT }}
      locale={{ emptyText: '都读取了' }}
      pagination={pagingOf(leftOut.length === PREVIEWED_ROWS)}
      columns={[
        {
          title: '哪里',
          width: 420,
          render: (_value, entry) => (
            <Typography.Text type={entry.weight === 'aside' ? 'secondary' : undefined}>
              {placeInFile(entry, amending.matchings.length > 1) + entry.reason}
            </Typography.Text>
          ),
        },
        { title: '写的是', dataIndex: 'text', ellipsis: true },
        {
          title: likeRecords.length > 1 && link(`导入这 ${likeRecords.length} 行`, likeRecords),
          width: 140,
          render: (_value, entry) => entry.canBeTaken && link('照样导入', [entry]),
        },
      ]}
    />
  );
}
