import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { candidates } from '@shared/contract/candidates';
import { classes } from '@shared/contract/classes';
import { CHOOSE_A_STUDENT } from '@shared/contract/enrolments';
import { students } from '@shared/contract/students';
import { useSession } from '../../app/session';
import { useCommand } from '../../kit/api/use-command';
import { PickerDialog } from '../../kit/list/PickerDialog';
import { useList } from '../../kit/list/use-list';
import { classColumns } from '../classes/parts';
import type { ExamProps } from '../exams/parts';
import { STUDENT_SEARCH, studentColumns, studentFilters } from '../students/parts';

type Props = ExamProps & { onClose: () => void };

const shared = {
  submitText: '报名',
  note: <Typography.Text type="secondary">已经报名的学员不会重复报名。</Typography.Text>,
};

const { name, state, campus, teacher, start, headCount } = classColumns;

export function ClassesPicker({ exam, onClose }: Props): ReactNode {
  const list = useList(classes.list, { courseId: exam.courseId }, useSession().campusFilter, {
    keepsSelection: true,
  });
  const signUp = useCommand(candidates.addClasses);
  return (
    <PickerDialog
      {...shared}
      title={`按班级报名：${exam.courseName}`}
      list={list}
      search="班级名称、拼音"
      filters={[{ kind: 'campus' }]}
      columns={[name, state, campus, teacher, start, headCount]}
      whenEmpty="没有这门课程的班级，可以改用“逐个报名”"
      whenNonePicked="请选择班级!"
      onPick={(classIds) => signUp({ examinationId: exam.id, classIds })}
      onClose={onClose}
    />
  );
}

export function StudentsPicker({ exam, onClose }: Props): ReactNode {
  const list = useList(students.list, {}, useSession().campusFilter, { keepsSelection: true });
  const signUp = useCommand(candidates.add);
  return (
    <PickerDialog
      {...shared}
      title="逐个报名"
      list={list}
      search={STUDENT_SEARCH}
      filters={studentFilters}
      columns={Object.values(studentColumns)}
      whenEmpty="还没有学员，请先在“学员管理”建档"
      whenNonePicked={CHOOSE_A_STUDENT}
      onPick={(studentIds) => signUp({ examinationId: exam.id, studentIds })}
      onClose={onClose}
    />
  );
}
