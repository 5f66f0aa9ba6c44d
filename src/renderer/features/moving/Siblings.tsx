import { Card, Flex, Radio } from 'antd';
import type { ReactNode } from 'react';
import { moves, MoveSurvey } from '@shared/moving';
import { useCommand } from '@kit/api';
import { Hint } from '@kit/display';

export function Siblings({
  id,
  siblings,
}: { id: string } & Pick<MoveSurvey, 'siblings'>): ReactNode {
  const reply = useCommand(moves.answerSiblings);
  if (!siblings) return null;
  const { familyCount, childCount, examples, answer } = siblings;
  return (
    <Card
      size="small"
      title={`有 ${familyCount} 组、共 ${childCount} 个孩子留的是同一个电话，他们是兄弟姐妹吗？`}
      extra={<Hint>一家的孩子共用家长、账户余额和家庭共用的课时包；不回答就不合并</Hint>}
    >
      <Flex gap={16} align="center">
        <Radio.Group
          size="small"
          optionType="button"
          buttonStyle="solid"
          style={{ flex: 'none' }}
          value={answer}
          options={[
            { value: true, label: '是，每组算一家' },
            { value: false, label: '不一定，以后逐个关联' },
          ]}
          onChange={({ target }) => void reply({ id, areSiblings: target.value as boolean })}
        />
        <span className="as-typed">
          {examples.map((names) => names.join('和')).join('；')}
          {familyCount > examples.length && ' 等'}
        </span>
      </Flex>
    </Card>
  );
}
