import { Input } from 'antd';
import { Fragment, type ReactNode } from 'react';
import { GRADE_DICTIONARY, labels, type InputOf } from '@shared/platform';
import { students, type Student } from '@shared/students';
import { CodeSelect, DateInput, DictSelect, PhoneInput } from '@kit/controls';
import { CampusField, Field, RecordDialog, type EditorProps } from '@kit/form';
import { CUSTOM_MERGING, CustomInputs } from '../custom-fields/parts';
import { HOUSEHOLD, SimilarStudents } from './SimilarStudents';

type Name = keyof InputOf<typeof students.add>;

const StudentField = Field<Name>;

const PARENTS = [
  ['father', '父亲'],
  ['mother', '母亲'],
] as const;

/** What is asked of every new student, in the editor and at 报名缴费 alike. */
export function BasicStudentFields({
  prefix = [],
  focus,
}: {
  prefix?: string[];
  focus: 'name' | 'phone';
}): ReactNode {
  const at = (name: Name): string[] => [...prefix, name];
  return (
    <>
      <Field name={at('name')} label="学员姓名" required>
        <Input autoFocus={focus === 'name'} />
      </Field>
      <Field name={at('phone')} label="联系电话" required>
        <PhoneInput autoFocus={focus === 'phone'} />
      </Field>
      <Field name={at('sex')} label="性别">
        <CodeSelect allowClear known={labels.sex} />
      </Field>
      <Field name={at('birthday')} label="生日" as={DateInput} />
      <Field name={at('grade')} label="年级">
        <DictSelect code={GRADE_DICTIONARY} />
      </Field>
      <Field
        name={at('consentGuardian')}
        label="监护人同意"
        tooltip="保存未满 14 周岁儿童的信息，须先征得监护人同意。征得同意后填写其姓名，系统会记下时间；清空即为撤回。"
        placeholder="已同意的监护人姓名"
      />
    </>
  );
}

/** Asked of students and of leads alike. */
export function ParentFields(): ReactNode {
  return PARENTS.map(([parent, label]) => (
    <Fragment key={parent}>
      <StudentField name={`${parent}Name`} label={`${label}姓名`} />
      <StudentField name={`${parent}Phone`} label={`${label}电话`} as={PhoneInput} />
    </Fragment>
  ));
}

interface Props extends EditorProps<Student> {
  /** Of the new student, whose form starts with the same parents and home. */
  sibling?: Student;
}

export function StudentEditor({ row, sibling, onClose }: Props): ReactNode {
  const defaults = sibling && {
    ...Object.fromEntries(HOUSEHOLD.map((field) => [field, sibling[field]])),
    siblingId: sibling.id,
  };
  return (
    <RecordDialog
      records={students}
      row={row}
      defaults={defaults}
      byCampus
      merging={CUSTOM_MERGING}
      columns={4}
      onClose={onClose}
    >
      <BasicStudentFields focus="name" />
      <StudentField name="department" label="就读学校" />
      <CampusField />
      <ParentFields />
      <StudentField name="address" label="家庭住址" span="double" />
      <StudentField name="remark" label="备注" span="double">
        <Input.TextArea autoSize={{ maxRows: 4 }} />
      </StudentField>
      <CustomInputs owner="student" />
      <SimilarStudents excludeId={row?.id} />
    </RecordDialog>
  );
}
