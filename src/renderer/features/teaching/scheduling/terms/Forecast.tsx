import { Alert, Flex, Table, Typography, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import type { Reading } from '@kit/api';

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
