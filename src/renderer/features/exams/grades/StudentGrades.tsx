import type { ReactNode } from 'react';
import { grades, type StudentGrade } from '@shared/exams';
import { paths } from '@base/addresses/paths';
import { RecordLink } from '@kit/display';
import { ListTable, useList, type Column } from '@kit/list';
import { Award, candidateColumns as shown } from '../candidates/parts';

const columns: Column<StudentGrade>[] = [
  {
    field: 'examinationName',
    title: '考试名称',
    width: 190,
    render: (row) => (
      <RecordLink to={paths.exam(row.examinationId)} access="exam:list">
        {row.examinationName}
      </RecordLink>
    ),
  },
  { field: 'acceptanceSerialNumber', title: '验收期号', width: 86, minor: true },
  { field: 'courseName', title: '课程', width: 104 },
  { field: 'examinationDate', title: '考试日期', width: 104, sortable: true },
  { field: 'studentName', title: '姓名', width: 90, minor: true },
  shown.no,
  shown.class,
  shown.score,
  shown.extra,
  { ...shown.award, render: (row) => (row.publishTime ? <Award {...row} /> : '未发布') },
];

export function StudentGrades({ studentId }: { studentId: string }): ReactNode {
  const list = useList(grades.ofStudent, { studentId });
  return <ListTable list={list} columns={columns} whenEmpty="还没有参加过考试" />;
}
