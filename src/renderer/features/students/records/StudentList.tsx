import type { ReactNode } from 'react';
import { GRADE_DICTIONARY, labels } from '@shared/platform';
import { archiveScopes, students, studentSheets, type Student } from '@shared/students';
import { useCan } from '@kit/controls';
import { dayColumn, minor, RecordList, type Column, type Filter } from '@kit/list';
import { useCustomList } from '../custom-fields/parts';
import { GradeStepButton } from './GradeStepButton';
import { SignUpButton } from './SignUpButton';
import { StudentEditor } from './StudentEditor';
import { ArchiveTag, Consent, STUDENT_SEARCH, studentColumns } from './parts';

const columns: Column<Student>[] = [
  {
    ...studentColumns.name,
    sortable: true,
    render: (row) => (
      <>
        {studentColumns.name.render(row)} <ArchiveTag {...row} />
      </>
    ),
  },
  { ...studentColumns.no, sortable: true },
  { field: 'sexName', title: '性别', width: 50, minor: true },
  studentColumns.phone,
  studentColumns.grade,
  minor(studentColumns.publicSchool),
  studentColumns.campus,
  {
    field: 'consentGuardian',
    title: '监护人同意',
    width: 92,
    minor: true,
    render: (row) => <Consent {...row} />,
  },
  { ...dayColumn('createTime', '建档日期'), width: 104, sortable: true },
];

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dictionary', field: 'grade', label: '年级', code: GRADE_DICTIONARY },
  { kind: 'code', field: 'sex', label: '性别', known: labels.sex },
  { kind: 'code', field: 'archive', label: '归档', known: archiveScopes, whenBlank: '未归档' },
];

const signUp = {
  width: 70,
  render: (row: Student) =>
    !row.archiveTime && <SignUpButton type="link" preset={{ studentId: row.id }} />,
};

export default function StudentList(): ReactNode {
  const custom = useCustomList('student', studentSheets);
  return (
    <RecordList
      records={students}
      sheets={custom.sheets}
      buttons={<GradeStepButton />}
      nameOf={(row) => row.name}
      search={STUDENT_SEARCH}
      filters={[...filters, custom.filter]}
      whyFixed={(row) => (row.anonymiseTime ? '个人信息已抹去' : undefined)}
      columns={[...columns, ...custom.columns]}
      actions={useCan('charge:add') ? signUp : undefined}
      whenEmpty="还没有学员。点“新增学员”建档，或在“报名缴费”时直接新建"
      Editor={StudentEditor}
    />
  );
}
