import type { ReactNode } from 'react';
import { classes, classSheets, type Class } from '@shared/teaching';
import { useCan } from '@kit/controls';
import { minor, RecordList, type Column } from '@kit/list';
import { SignUpButton } from '@features/students';
import { ClassEditor } from './ClassEditor';
import {
  classColumns,
  classStateFilter,
  isFinished,
  ownAndNext,
  ScheduleButton,
  weeklyTimeOf,
} from './parts';

const columns: Column<Class>[] = [
  classColumns.name,
  classColumns.state,
  { ...classColumns.headCount, sortable: true },
  {
    field: 'lessonPrice',
    title: '课节单价',
    width: 92,
    minor: true,
    kind: 'money',
    sortable: true,
  },
  {
    field: 'goCourseWeekTime',
    title: '上课时间',
    width: 104,
    wraps: true,
    render: (row) =>
      weeklyTimeOf(row)
        ?.split(' ')
        .map((part) => <div key={part}>{part}</div>),
  },
  minor(classColumns.start),
  classColumns.teacher,
  {
    ...classColumns.campus,
    title: '校区和教室',
    wraps: true,
    render: (row) => (
      <>
        <div>{row.schoolName}</div>
        {ownAndNext(row.classroomName, row.nextClassroomName)}
      </>
    ),
  },
];

const renderActions = (row: Class): ReactNode => (
  <>
    <SignUpButton type="link" disabled={isFinished(row)} preset={{ clazzId: row.id }} />
    <ScheduleButton type="link" target={row} />
  </>
);

export default function ClassList(): ReactNode {
  const width = (useCan('charge:add') ? 70 : 0) + (useCan('clazz:schedule') ? 42 : 0);
  return (
    <RecordList
      records={classes}
      sheets={classSheets}
      nameOf={(row) => row.className}
      search="班级或课程名称、拼音"
      filters={[{ kind: 'campus' }, { kind: 'term' }, classStateFilter]}
      columns={columns}
      actions={width > 0 ? { width, render: renderActions } : undefined}
      whenEmpty="还没有班级。有了课程，教务就可以在这里开班"
      Editor={ClassEditor}
    />
  );
}
