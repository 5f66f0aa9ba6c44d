import { Button, Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { isMaskedPhone, readPhone } from '@shared/platform';
import { students, type SimilarStudent, type Student } from '@shared/students';
import { useRead } from '@kit/api';
import { Hint, Note } from '@kit/display';
import { useDebounced } from '@kit/hooks';
import { describeStudent, StudentLink } from './parts';

const TYPING_PAUSE_MS = 300;
const SHOWN = 3;
const HOUSEHOLD = ['fatherName', 'fatherPhone', 'motherName', 'motherPhone', 'address'] as const;

const findings: Record<SimilarStudent['likeness'], string> = {
  duplicate: '可能重复：姓名和电话都相同',
  sibling: '可能是兄弟姐妹：电话相同',
  namesake: '已有同名学员',
};

interface Props {
  /** Where the student's fields are in the form. */
  prefix?: string[];
  excludeId?: string;
  /** Offers to carry on with the existing record instead. */
  onUse?: (student: Student) => void;
}

/** A warning, never a bar: twins share a phone, and strangers share a name. */
export function SimilarStudents({ prefix = [], excludeId, onUse }: Props): ReactNode {
  const form = Form.useFormInstance();
  const useTyped = (field: string): string =>
    useDebounced(Form.useWatch<string | null>([...prefix, field]) ?? '', TYPING_PAUSE_MS);
  const search = {
    name: useTyped('name').trim().slice(0, 50) || undefined,
    phone: readPhone(useTyped('phone')),
    fatherPhone: readPhone(useTyped('fatherPhone')),
    motherPhone: readPhone(useTyped('motherPhone')),
  };
  const hasClue = Object.values(search).some(Boolean);
  const { data } = useRead(students.similar, hasClue ? { ...search, excludeId } : null, {
    quiet: true,
  });
  const found = hasClue ? (data ?? []).slice(0, SHOWN) : [];
  if (found.length === 0) return null;

  function copyHousehold(sibling: Student): void {
    for (const field of HOUSEHOLD) {
      if (!form.getFieldValue([...prefix, field]) && !isMaskedPhone(sibling[field] ?? ''))
        form.setFieldValue([...prefix, field], sibling[field]);
    }
  }

  const lines = found.map((student) => (
    <Flex key={student.id} gap={8} wrap align="center">
      <span>{findings[student.likeness]}</span>
      <StudentLink {...student} />
      <Hint>{describeStudent(student)}</Hint>
      {onUse && student.likeness !== 'sibling' && (
        <Button size="small" onClick={() => onUse(student)}>
          就是这位
        </Button>
      )}
      {!onUse && student.likeness === 'sibling' && (
        <Button size="small" onClick={() => copyHousehold(student)}>
          沿用家长信息
        </Button>
      )}
    </Flex>
  ));
  const type = found[0]?.likeness === 'duplicate' ? 'warning' : 'info';
  return <Note type={type} title={lines} />;
}
