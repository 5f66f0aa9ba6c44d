import { Card, Tag } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ClassLesson } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import type { Reading } from '@kit/api';
import { useCan } from '@kit/controls';
import { useDevice } from '@kit/hooks';
import { DataTable, type Column } from '@kit/list';
import { clazzLinkColumn } from '@features/teaching';

function Roll({ id, rollCallTime }: ClassLesson): ReactNode {
  const canCall = useCan('rollCall:take');
  if (rollCallTime) return <Tag color="success">已点名</Tag>;
  return canCall ? <Link to={paths.rollCall(id)}>去点名</Link> : '未点名';
}

const rollColumn: Column<ClassLesson> = {
  field: 'rollCallTime',
  title: '点名',
  width: 76,
  as: Roll,
};

const phoneColumn: Column<ClassLesson> = {
  field: 'clazzName',
  title: '课节',
  width: 200,
  wraps: true,
  render: ({ clazzName, beginTime, endTime, schoolName, classroomName }) => (
    <>
      <strong>{clazzName}</strong>
      <div>
        {[`${beginTime}–${endTime}`, schoolName, classroomName].filter(Boolean).join(' · ')}
      </div>
    </>
  ),
};

const columns: Column<ClassLesson>[] = [
  {
    field: 'beginTime',
    title: '时间',
    width: 104,
    render: (row) => `${row.beginTime}–${row.endTime}`,
  },
  clazzLinkColumn(150),
  { field: 'schoolName', title: '校区', width: 96 },
  { field: 'classroomName', title: '教室', width: 84 },
  { field: 'teacherName', title: '教师', width: 72 },
];

interface Props {
  reading: Reading<unknown>;
  lessons: ClassLesson[];
  total: number;
}

export function TodaysLessons({ reading, lessons, total }: Props): ReactNode {
  const isPhone = useDevice() === 'phone';
  const title =
    total > lessons.length
      ? `今天的课（共 ${total} 节，这里是最早的 ${lessons.length} 节）`
      : '今天的课';
  return (
    <Card
      size="small"
      className="home-lessons"
      title={title}
      extra={<Link to={paths.week}>周课表</Link>}
    >
      <DataTable
        source={{ ...reading, rows: lessons }}
        columns={[...(isPhone ? [phoneColumn] : columns), rollColumn]}
        whenEmpty="今天没有课"
      />
    </Card>
  );
}
