import type { ReactNode } from 'react';
import { enrolments, type StudentClass } from '@shared/contract/enrolments';
import type { Column } from '../../kit/list/DataTable';
import { FilterBar } from '../../kit/list/FilterBar';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { CourseTableButton } from '../calendars/CourseTableButton';
import { classColumns, classStateFilter, isFinished } from '../classes/parts';
import { SuspensionButton, SuspensionTag } from '../suspensions/parts';

const columns: Column<StudentClass>[] = [
  { ...classColumns.name, width: 132 },
  {
    ...classColumns.state,
    render: (row) =>
      row.suspension && !isFinished(row) ? (
        <SuspensionTag suspension={row.suspension} />
      ) : (
        classColumns.state.render(row)
      ),
  },
  classColumns.course,
  { field: 'coursePlannedSpeed', title: '课程进度', width: 78 },
  classColumns.campus,
  classColumns.classroom,
  classColumns.teacher,
  { field: 'classTeacherName', title: '教务老师', width: 78 },
  classColumns.headCount,
  classColumns.start,
  classColumns.end,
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
        <SuspensionButton
          place={{ studentId, studentName, classId: row.id, className: row.className }}
          suspension={row.suspension}
        />
      )}
    </>
  );
  return (
    <>
      <FilterBar list={list} filters={[classStateFilter]} />
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 104, render: renderActions }}
        whenEmpty="还没有报班，可以从“报名缴费”开始"
      />
    </>
  );
}
