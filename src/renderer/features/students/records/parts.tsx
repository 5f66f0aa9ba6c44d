import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { GRADE_DICTIONARY } from '@shared/platform';
import { needsGuardianConsent, type Student, type StudentBrief } from '@shared/students';
import { paths } from '@base/addresses/paths';
import { DictLabel, type Choice } from '@kit/controls';
import { Hint, NOTHING, RecordLink } from '@kit/display';
import { useToday } from '@kit/hooks';
import type { Column, Filter } from '@kit/list';
import { FamilyPhone } from './FamilyPhone';

export const STUDENT_SEARCH = '姓名、拼音、手机尾号、学号';

export const studentFilters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dictionary', field: 'grade', label: '年级', code: GRADE_DICTIONARY },
];

export function StudentLink({ id, name }: Pick<Student, 'id' | 'name'>): ReactNode {
  return (
    <RecordLink to={paths.student(id)} access="student:list">
      {name}
    </RecordLink>
  );
}

export function Consent({ consentGuardian, birthday, anonymiseTime }: Student): ReactNode {
  const today = useToday();
  if (anonymiseTime) return NOTHING;
  if (consentGuardian) return <Tag color="success">已同意</Tag>;
  return needsGuardianConsent(birthday, today) ? <Tag color="warning">待补签</Tag> : '已满 14 岁';
}

export function ArchiveTag({ archiveTime }: Pick<Student, 'archiveTime'>): ReactNode {
  return archiveTime && <Tag title={`${archiveTime} 归档`}>已归档</Tag>;
}

export function Grade({ grade }: Pick<Student, 'grade'>): ReactNode {
  return <DictLabel code={GRADE_DICTIONARY} value={grade} />;
}

/** Enough to tell two children of one name apart. */
export function describeStudent({ no, phone, grade, schoolName, archiveTime }: Student): string {
  return [no, phone, grade, schoolName, archiveTime && '已归档'].filter(Boolean).join(' · ');
}

export function studentChoice(student: Student): Choice<Student> {
  const detail = (
    <>
      {student.name}　<Hint>{describeStudent(student)}</Hint>
    </>
  );
  return { value: student.id, label: `${student.name}　${describeStudent(student)}`, detail };
}

export const studentColumns = {
  name: { field: 'name', title: '姓名', width: 120, render: (row) => <StudentLink {...row} /> },
  no: { field: 'no', title: '学号', width: 76 },
  phone: {
    field: 'phone',
    title: '联系电话',
    width: 128,
    render: (row) => <FamilyPhone studentId={row.id} phone={row.phone} />,
  },
  grade: { field: 'grade', title: '年级', width: 68, render: (row) => <Grade {...row} /> },
  publicSchool: { field: 'department', title: '就读学校', width: 130 },
  campus: { field: 'schoolName', title: '校区', width: 100 },
} satisfies Record<string, Column<StudentBrief>>;
