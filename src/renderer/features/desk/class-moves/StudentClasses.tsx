import type { ReactNode } from 'react';
import { enrolments, type StudentClass } from '@shared/desk';
import { FilterBar, ListTable, useList, type Column } from '@kit/list';
import {
  classColumns,
  classStateFilter,
  CourseTableButton,
  isFinished,
  SuspensionButton,
  SuspensionTag,
} from '@features/teaching';
import { PlaceButtons } from './PlaceButtons';

const columns: Column<StudentClass>[] = [
  classColumns.name,
  {
    ...classColumns.state,
    render: (row) =>
      row.suspension && !isFinished(row) ? (
        <SuspensionTag suspension={row.suspension} />
      ) : (
        classColumns.state.render(row)
      ),
  },
  { ...classColumns.course, width: 88, minor: true, wraps: true },
  { field: 'coursePlannedSpeed', title: '课程进度', width: 78 },
  { ...classColumns.campus, wraps: true },
  { ...classColumns.classroom, width: 76, minor: true, wraps: true },
  classColumns.teacher,
  { field: 'classTeacherName', title: '教务老师', width: 78, minor: true },
  { ...classColumns.headCount, width: 66, minor: true },
  {
    ...classColumns.start,
    title: '起止日期',
    render: (row) => (
      <>
        <div>{row.startClassTime}</div>
        <div>{row.startClassEndTime}</div>
      </>
    ),
  },
];

export function StudentClasses({
  studentId,
  studentName,
}: Record<'studentId' | 'studentName', string>): ReactNode {
  const list = useList(enrolments.classesOfStudent, { studentId });
  const renderActions = (row: StudentClass): ReactNode => (
    <>
      <CourseTableButton type="link" target={row} />
      {!isFinished(row) && (
        <>
          <SuspensionButton
            place={{ studentId, studentName, classId: row.id, className: row.className }}
            suspension={row.suspension}
          />
          <PlaceButtons target={row} student={{ id: studentId, name: studentName }} />
        </>
      )}
    </>
  );
  return (
    <>
      <FilterBar list={list} filters={[classStateFilter]} />
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 216, render: renderActions }}
        whenEmpty="还没有报班，可以从“报名缴费”开始"
      />
    </>
  );
}
