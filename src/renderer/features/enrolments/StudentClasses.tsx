import type { ReactNode } from 'react';
import { enrolments, type StudentClass } from '@shared/contract/enrolments';
import type { Column } from '../../kit/list/DataTable';
import { FilterBar } from '../../kit/list/FilterBar';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { CourseTableButton } from '../calendars/CourseTableButton';
import { classColumns, classStateFilter } from '../classes/parts';

const columns: Column<StudentClass>[] = [
  classColumns.name,
  classColumns.state,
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

export function StudentClasses({ studentId }: { studentId: string }): ReactNode {
  const list = useList(enrolments.classesOfStudent, { studentId });
  return (
    <>
      <FilterBar list={list} filters={[classStateFilter]} />
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 64, render: (row) => <CourseTableButton type="link" target={row} /> }}
        whenEmpty="还没有报班，可以从“报名缴费”开始"
      />
    </>
  );
}
