import { Alert, Flex, Table, Typography, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Clash, TermPreview } from '@shared/teaching';
import type { Reading } from '@kit/api';
import { ClashLines } from '../parts';

interface Props<Answer, Lesson> extends Pick<TableProps<Lesson>, 'columns' | 'rowKey'> {
  reading: Reading<Answer & { warnings: string[]; lessons: Lesson[] }>;
  summaryOf: (answer: Answer) => string;
  height: number;
}

/** What a dialog's command would do to lessons, shown before it is sent. */
export function Forecast<Answer, Lesson>(props: Props<Answer, Lesson>): ReactNode {
  const { reading, summaryOf, height, ...table } = props;
  const { current, failure } = reading;
  if (failure) return <Alert type="error" showIcon title={failure.message} />;

  return (
    <Flex vertical gap={6}>
      {current?.warnings.map((warning) => (
        <Alert key={warning} type="warning" showIcon title={warning} />
      ))}
      <Typography.Text>{current ? summaryOf(current) : '正在计算…'}</Typography.Text>
      {current?.lessons.length !== 0 && (
        <Table
          {...table}
          size="small"
          pagination={false}
          scroll={{ y: height }}
          // One stop for Tab, from which the arrow keys scroll.
          onRow={(_lesson, at) => (at === 0 ? { tabIndex: 0 } : {})}
          dataSource={current?.lessons}
        />
      )}
    </Flex>
  );
}

export const clashColumn = {
  title: '冲突',
  render: (_value: unknown, { clashes }: { clashes: Clash[] }): ReactNode => (
    <Typography.Text type={clashes.length > 0 ? 'danger' : 'secondary'}>
      {clashes.length > 0 ? <ClashLines clashes={clashes} /> : '无'}
    </Typography.Text>
  ),
};

interface Term extends Pick<TermPreview, 'skipped'> {
  lessons: { startDate: string; clashes: Clash[] }[];
}

export function summaryOfTerm({ lessons, skipped }: Term): string {
  const clashing = lessons.filter(({ clashes }) => clashes.length > 0).length;
  const passed = skipped.map(({ day, reason }) => `${day.slice(5)}（${reason}）`).join('、');
  return [
    `共 ${lessons.length} 节，到 ${lessons.at(-1)?.startDate} 结束`,
    clashing > 0 && `${clashing} 节有冲突`,
    passed && `跳过 ${passed}`,
  ]
    .filter(Boolean)
    .join('；');
}
