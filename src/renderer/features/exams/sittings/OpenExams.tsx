import { Card } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { exams } from '@shared/exams';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { useMayCall } from '@kit/controls';
import { DataTable } from '@kit/list';
import { examColumns } from './columns';

const SOONEST = {
  isUnpublished: true,
  column: 'examinationDate',
  order: 'asc',
  pageSize: 5,
} as const;

const { name, stage, deadline, day, candidates, graded } = examColumns;

/** On the home page, since nothing else tells a campus that there is an exam to sign up for. */
export function OpenExams(): ReactNode {
  const { data, ...reading } = useRead(exams.list, useMayCall(exams.list) ? SOONEST : null);
  if (!data?.total) return null;
  const { records: rows, total } = data;
  return (
    <Card
      size="small"
      title={`进行中的考试${total > rows.length ? `（共 ${total} 场，这里是最早的 ${rows.length} 场）` : ''}`}
      extra={<Link to={paths.examList}>全部考试</Link>}
    >
      <DataTable
        source={{ ...reading, rows }}
        columns={[name, stage, deadline, day, candidates, graded]}
        whenEmpty="没有进行中的考试"
      />
    </Card>
  );
}
