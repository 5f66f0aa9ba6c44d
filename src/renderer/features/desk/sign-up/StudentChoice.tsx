import { PlusOutlined } from '@ant-design/icons';
import { Form, Typography } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { halfWidth, limits } from '@shared/platform';
import { students, type Student } from '@shared/students';
import { useRead } from '@kit/api';
import { SearchSelect, useCan, type Choice } from '@kit/controls';
import { Field } from '@kit/form';
import { INSTANT_SEARCH_MS } from '@kit/hooks';
import {
  BasicStudentFields,
  SimilarStudents,
  STUDENT_SEARCH,
  studentChoice,
} from '@features/students';
import { MatchingLeads } from '../leads/MatchingLeads';
import { NEW_STUDENT, type SignUpValues } from './sign-up-form';

const PREFIX = ['student'];

interface Props {
  studentId: string | undefined;
  autoFocus: boolean;
  onChosen: (studentId: string | undefined) => void;
}

/** Finds a student, or opens the fields for a new one with what was typed already in them. */
export function StudentChoice({ studentId, autoFocus, onChosen }: Props): ReactNode {
  const form = Form.useFormInstance<SignUpValues>();
  const isNew = studentId === NEW_STUDENT;
  const { current: student } = useRead(
    students.get,
    studentId && !isNew ? { id: studentId } : null,
  );
  const canAdd = useCan(students.add.access);
  const [firstField, setFirstField] = useState<'name' | 'phone'>('name');
  const [searched, setSearched] = useState('');

  // The button that was pressed has gone, and the focus with it.
  const [carriedOnWith, setCarriedOnWith] = useState<string>();
  useEffect(() => {
    if (!carriedOnWith) return;
    form.focusField(form.getFieldValue('classId') ? ['charge', 'lessonNumber'] : 'classId');
  }, [form, carriedOnWith]);

  function startNew(keyword: string): void {
    const isPhone = /^[\d\s+-]+$/.test(halfWidth(keyword));
    const isName = /\p{Script=Han}/u.test(keyword);
    // The whole value, so that nothing typed for another child, least of all consent, carries over.
    form.setFieldValue('student', {
      name: isName ? keyword : undefined,
      phone: isPhone ? keyword : undefined,
    });
    setFirstField(isName ? 'phone' : 'name');
    setSearched(keyword);
  }

  function carryOnWith(id: string): void {
    form.setFieldsValue({ studentId: id });
    onChosen(id);
    setCarriedOnWith(id);
  }

  const newChoice = (keyword: string): Choice<Student> => ({
    value: NEW_STUDENT,
    label: '新学员（请在下面填写）',
    detail: (
      <Typography.Link>
        <PlusOutlined aria-hidden /> 新建学员“{keyword}”
      </Typography.Link>
    ),
  });

  return (
    <>
      <Field name="studentId" label="学员" required span="wide">
        <SearchSelect
          autoFocus={autoFocus}
          placeholder={STUDENT_SEARCH}
          delayMs={INSTANT_SEARCH_MS}
          listHeight={360}
          known={student && studentChoice(student).label}
          whenNone={canAdd ? '输入姓名或电话来查找；找不到时可以直接新建' : '输入姓名或电话来查找'}
          endpoint={students.list}
          toInput={(keyword) => (keyword ? { keyword, pageSize: limits.selectOptions } : null)}
          toChoices={({ records }, keyword) => [
            ...records.map(studentChoice),
            ...(canAdd ? [newChoice(keyword)] : []),
          ]}
          onChange={onChosen}
          onPick={({ value }, keyword) => value === NEW_STUDENT && startNew(keyword)}
        />
      </Field>
      {isNew && (
        <div className="wide form-grid" style={{ '--columns': 3 }}>
          <BasicStudentFields prefix={PREFIX} focus={firstField} />
          <SimilarStudents prefix={PREFIX} onUse={({ id }) => carryOnWith(id)} />
          <MatchingLeads prefix={PREFIX} searched={searched} onConverted={carryOnWith} />
        </div>
      )}
    </>
  );
}
