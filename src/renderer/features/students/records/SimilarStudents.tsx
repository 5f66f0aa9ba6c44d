import { Button, Flex, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { readPhone } from '@shared/platform';
import { families, students, type SimilarStudent, type Student } from '@shared/students';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Hint, Note } from '@kit/display';
import { useDebounced } from '@kit/hooks';
import { describeStudent, StudentLink } from './parts';

const TYPING_PAUSE_MS = 300;
const SHOWN = 3;
export const HOUSEHOLD = [
  'phone',
  'fatherName',
  'fatherPhone',
  'motherName',
  'motherPhone',
  'address',
] as const;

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
  const canJoin = useCan(families.join.access);
  const siblingId = Form.useWatch<string | undefined>([...prefix, 'siblingId'], {
    form,
    preserve: true,
  });
  const chosen =
    useRead(families.ofStudent, siblingId ? { studentId: siblingId } : null).current?.children ??
    [];
  const [copied, setCopied] = useState<[field: string, value: unknown][]>();
  const found = (hasClue ? (data ?? []) : [])
    .filter(({ likeness }) => !siblingId || likeness !== 'sibling')
    .slice(0, SHOWN);
  if (found.length === 0 && !siblingId) return null;

  function join(sibling: Student): void {
    // A mask stands for the sibling's number only in a new record.
    const blanks = HOUSEHOLD.filter(
      (field) =>
        !form.getFieldValue([...prefix, field]) && !(excludeId && sibling[field]?.includes('*')),
    );
    for (const field of blanks) form.setFieldValue([...prefix, field], sibling[field]);
    setCopied(blanks.map((field) => [field, sibling[field]]));
    form.setFieldValue([...prefix, 'siblingId'], sibling.id);
  }

  function undoJoin(): void {
    for (const [field, value] of copied ?? [])
      if (form.getFieldValue([...prefix, field]) === value)
        form.setFieldValue([...prefix, field], null);
    form.setFieldValue([...prefix, 'siblingId'], undefined);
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
      {canJoin && student.likeness === 'sibling' && (
        <Button size="small" onClick={() => join(student)}>
          是兄弟姐妹
        </Button>
      )}
    </Flex>
  ));
  const joined = siblingId && (
    <Flex key="joined" gap={8} wrap align="center">
      保存后和{chosen.map(({ name }) => name).join('、')}
      是一家，共用家长、账户余额和家庭共用的课时包
      {copied?.some(([, value]) => value) && <Hint>已沿用父母和住址</Hint>}
      {copied && (
        <Button size="small" onClick={undoJoin}>
          撤销
        </Button>
      )}
    </Flex>
  );
  const type = found[0]?.likeness === 'duplicate' ? 'warning' : 'info';
  return <Note type={type} title={[joined, ...lines]} />;
}
