import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { families, type Student } from '@shared/students';
import { useRead } from '@kit/api';
import { NOTHING } from '@kit/display';
import { StudentLink } from '../records/parts';
import { Children } from './Children';
import { Guardians } from './Guardians';
import { Suggestions } from './Suggestions';
import './family.css';

export function Family({ student }: { student: Student }): ReactNode {
  const reading = useRead(families.ofStudent, { studentId: student.id });
  return (
    <>
      <Suggestions studentId={student.id} family={reading.data} />
      <div className="family-people">
        <Guardians studentId={student.id} reading={reading} />
        <Children student={student} reading={reading} />
      </div>
    </>
  );
}

/** In a line, for the student's details. */
export function Siblings({ studentId }: { studentId: string }): ReactNode {
  const { children = [], suggestions = [] } = useRead(families.ofStudent, { studentId }).data ?? {};
  const siblings = children.filter(({ id }) => id !== studentId);
  if (siblings.length + suggestions.length === 0) return NOTHING;
  return (
    <Flex gap={12} wrap>
      {siblings.map((sibling) => (
        <StudentLink key={sibling.id} {...sibling} />
      ))}
      {suggestions.length > 0 && `有 ${suggestions.length} 位学员留了相同的电话，请到“家庭”里确认`}
    </Flex>
  );
}
