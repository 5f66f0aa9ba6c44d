import type { ReactNode } from 'react';
import { CHOOSE_A_STUDENT } from '@shared/students';
import { candidates, type ClassChoice, type StudentChoice } from '@shared/exams';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { Hint } from '@kit/display';
import { PickerDialog, useList, type Column } from '@kit/list';
import { Grade, STUDENT_SEARCH, studentFilters } from '@features/students';
import { ClassStateTag } from '@features/teaching';
import type { ExamProps } from '../sittings/parts';

type Props = ExamProps & { onClose: () => void };

const shared = {
  submitText: '报名',
  note: <Hint>已经报名的学员不会重复报名。</Hint>,
};

const classColumns: Column<ClassChoice>[] = [
  { field: 'className', title: '班级名称', width: 220, sortable: true },
  { field: 'classState', title: '状态', width: 72, as: ClassStateTag },
  { field: 'schoolName', title: '校区', width: 120 },
  { field: 'teacherName', title: '任课教师', width: 90 },
  { field: 'startClassTime', title: '开课日期', width: 100, sortable: true },
  { field: 'studentNumber', title: '人数', width: 60, kind: 'count' },
];

const studentColumns: Column<StudentChoice>[] = [
  { field: 'name', title: '姓名', width: 120 },
  { field: 'no', title: '学号', width: 80 },
  { field: 'grade', title: '年级', width: 80, as: Grade },
  { field: 'department', title: '就读学校', width: 160 },
  { field: 'schoolName', title: '校区', width: 120 },
];

export function ClassesPicker({ exam, onClose }: Props): ReactNode {
  const list = useList(
    candidates.classChoices,
    { courseId: exam.courseId },
    useSession().campusFilter,
    {
      keepsSelection: true,
    },
  );
  const signUp = useCommand(candidates.addClasses);
  return (
    <PickerDialog
      {...shared}
      title={`按班级报名：${exam.courseName}`}
      list={list}
      search="班级名称、拼音"
      filters={[{ kind: 'campus' }]}
      columns={classColumns}
      whenEmpty="没有这门课程的班级，可以改用“逐个报名”"
      whenNonePicked="请选择班级!"
      onPick={(classIds) => signUp({ examinationId: exam.id, classIds })}
      onClose={onClose}
    />
  );
}

export function StudentsPicker({ exam, onClose }: Props): ReactNode {
  const list = useList(candidates.studentChoices, {}, useSession().campusFilter, {
    keepsSelection: true,
  });
  const signUp = useCommand(candidates.add);
  return (
    <PickerDialog
      {...shared}
      title="逐个报名"
      list={list}
      search={STUDENT_SEARCH}
      filters={studentFilters}
      columns={studentColumns}
      whenEmpty="还没有学员，请先在“学员管理”建档"
      whenNonePicked={CHOOSE_A_STUDENT}
      onPick={(studentIds) => signUp({ examinationId: exam.id, studentIds })}
      onClose={onClose}
    />
  );
}
