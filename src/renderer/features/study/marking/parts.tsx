import { Button, Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import { PaperState, paperStates, QuestionType } from '@shared/curriculum';
import type { Answered, PaperRow } from '@shared/study';
import { Hint } from '@kit/display';
import { QuestionView } from '../questions/QuestionView';
import './marking.css';

const STATE_COLOURS: Record<number, string> = {
  [PaperState.waiting]: 'warning',
  [PaperState.marked]: 'success',
};

export function StateTag({ state }: Pick<PaperRow, 'state'>): ReactNode {
  return <Tag color={STATE_COLOURS[state]}>{labelOf(paperStates, state)}</Tag>;
}

export function rateOf({ correctAnswerRate: rate }: PaperRow): string | undefined {
  return rate === null ? undefined : `${rate}%`;
}

export function Heading({ paper }: { paper: PaperRow }): ReactNode {
  const rate = rateOf(paper);
  const facts = [paper.className, paper.libraryName, rate && `选择题正确率 ${rate}`];
  return (
    <div className="toolbar">
      <Typography.Text strong>{paper.studentName}</Typography.Text>
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      <StateTag {...paper} />
    </div>
  );
}

export function AnswerView({ answer }: { answer: Answered }): ReactNode {
  const { type, studentQaAnswer, optionList } = answer;
  const isBlank = !studentQaAnswer && !optionList.some(({ isChosen }) => isChosen);
  return (
    <div className="marking-question">
      <QuestionView question={answer}>
        {(isBlank || type !== QuestionType.choice) && (
          <section className="marking-answer" aria-label="学员作答">
            <Hint>{isBlank ? '学员没有作答' : '学员作答'}</Hint>
            <div>{studentQaAnswer}</div>
          </section>
        )}
      </QuestionView>
    </div>
  );
}

interface StepProps {
  at: number;
  count: number;
  onStep: (to: number) => void;
}

export function Steps({ at, count, onStep }: StepProps): ReactNode {
  return (
    <>
      {at > 0 && <Button onClick={() => onStep(at - 1)}>上一题</Button>}
      {at < count - 1 && <Button onClick={() => onStep(at + 1)}>下一题</Button>}
    </>
  );
}
