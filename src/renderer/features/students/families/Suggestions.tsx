import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { TAIL_DIGITS } from '@shared/platform';
import { families, type Household } from '@shared/students';
import { useCommand } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { Hint, Note } from '@kit/display';
import { describeStudent, StudentLink } from '../records/parts';

export function Suggestions({
  studentId,
  family,
}: {
  studentId: string;
  family?: Household;
}): ReactNode {
  const [join, dismiss] = [useCommand(families.join), useCommand(families.dismiss)];
  return family?.suggestions.map((other) => {
    const pair = { studentId, siblingId: other.id };
    const isNamesake = family.children.some(({ name }) => name === other.name);
    const button = { size: 'small', access: families.join.access } as const;
    const line = (
      <Flex gap={8} wrap align="center">
        <span>
          {isNamesake ? '可能是重复的档案，应当合并：同名，' : '可能是一家：'}都留了尾号{' '}
          {other.sharedPhone.slice(-TAIL_DIGITS)} 的电话
        </span>
        <StudentLink {...other} />
        <Hint>{describeStudent(other)}</Hint>
        {!isNamesake && (
          <ActionButton {...button} onClick={() => join(pair)}>
            是兄弟姐妹
          </ActionButton>
        )}
        <ActionButton {...button} onClick={() => dismiss(pair)}>
          不是一家
        </ActionButton>
      </Flex>
    );
    return <Note key={other.id} type={isNamesake ? 'warning' : 'info'} title={line} />;
  });
}
