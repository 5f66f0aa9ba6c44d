import { CheckOutlined, CloseOutlined } from '@ant-design/icons';
import { Button, Tag } from 'antd';
import type { ReactNode } from 'react';
import { Hint } from '@kit/display';

export const VERDICTS = [
  { mark: 1, label: '正确', colour: 'green', Icon: CheckOutlined },
  { mark: 0, label: '错误', colour: 'danger', Icon: CloseOutlined },
] as const;

interface Props {
  mark: number | null | undefined;
  onGive: (mark: number) => void;
}

export function Verdicts({ mark: given, onGive }: Props): ReactNode {
  return VERDICTS.map(({ mark, label, colour, Icon }) => (
    <Button
      key={mark}
      aria-pressed={given === mark}
      color={colour}
      variant={given === mark ? 'solid' : 'outlined'}
      icon={<Icon aria-hidden />}
      onClick={() => onGive(mark)}
    >
      {label}
    </Button>
  ));
}

export function VerdictTag({ mark }: Pick<Props, 'mark'>): ReactNode {
  return <Tag color={mark ? 'success' : 'error'}>{mark ? '回答正确' : '回答错误'}</Tag>;
}

/** For a choice, which has marked itself. The button is clear of where the verdicts were just clicked. */
export function Overrule({ mark, onGive }: Props): ReactNode {
  return (
    <>
      <VerdictTag mark={mark} />
      <Hint>选择题已自动批改</Hint>
      <Button type="link" onClick={() => onGive(mark ? 0 : 1)}>
        改判为{mark ? '错误' : '正确'}
      </Button>
    </>
  );
}
