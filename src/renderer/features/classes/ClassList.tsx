import type { ReactNode } from 'react';
import { classes, type Class } from '@shared/contract/classes';
import { classSheets } from '@shared/contract/sheets';
import type { Column } from '../../kit/list/DataTable';
import { RecordList } from '../../kit/list/RecordList';
import { useCan } from '../../kit/use-can';
import { SignUpButton } from '../enrolments/SignUpButton';
import { ClassEditor } from './ClassEditor';
import { classColumns, classStateFilter, isFinished, weeklyTimeOf } from './parts';

const columns: Column<Class>[] = [
  classColumns.name,
  classColumns.state,
  { ...classColumns.headCount, sortable: true },
  { field: 'lessonPrice', title: '课节单价', width: 92, kind: 'money', sortable: true },
  { field: 'goCourseWeekTime', title: '上课时间', width: 140, render: weeklyTimeOf },
  classColumns.start,
  classColumns.teacher,
  classColumns.campus,
  classColumns.classroom,
];

const signUp = {
  width: 70,
  render: (row: Class) => (
    <SignUpButton type="link" disabled={isFinished(row)} preset={{ clazzId: row.id }} />
  ),
};

export default function ClassList(): ReactNode {
  return (
    <RecordList
      records={classes}
      sheets={classSheets}
      nameOf={(row) => row.className}
      search="班级或课程名称、拼音"
      filters={[{ kind: 'campus' }, classStateFilter]}
      columns={columns}
      actions={useCan('charge:add') ? signUp : undefined}
      whenEmpty="还没有班级。有了课程，教务就可以在这里开班"
      Editor={ClassEditor}
    />
  );
}
