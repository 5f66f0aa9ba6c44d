import { Empty, Typography } from 'antd';
import type { ReactNode } from 'react';
import { attendance, type AttendanceRow } from '@shared/teaching';
import { useRead } from '@kit/api';
import { Hint, Loaded } from '@kit/display';
import type { Column } from '@kit/list';
import { ClassLink } from '../classes/parts';
import { AttendanceTable, useAttendance } from './AttendanceTable';

const keyColumn: Column<AttendanceRow> = {
  field: 'id',
  title: '课节',
  width: 50,
  render: () => '考勤',
};

export function StudentAttendance({ studentId }: { studentId: string }): ReactNode {
  return (
    <Loaded reading={useRead(attendance.classesOfStudent, { studentId })}>
      {(classes) => (
        <div className="stack">
          {classes.length === 0 && <Empty description="还没有报班，报名后这里会有考勤" />}
          {classes.map((joined) => (
            <InClass key={joined.id} {...joined} studentId={studentId} />
          ))}
        </div>
      )}
    </Loaded>
  );
}

function InClass(props: { id: string; className: string; studentId: string }): ReactNode {
  const source = useAttendance(props.id, props.studentId);
  return (
    <section aria-label={props.className}>
      <Typography.Title level={5} style={{ marginTop: 0 }}>
        <ClassLink {...props} />
        {source.rows[0]?.hasLeft && <Hint> 已离班</Hint>}
      </Typography.Title>
      <AttendanceTable
        classId={props.id}
        source={source}
        keyColumn={keyColumn}
        whenEmpty="还没有考勤"
      />
    </section>
  );
}
