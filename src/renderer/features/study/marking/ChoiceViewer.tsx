import { Button, Empty } from 'antd';
import { useState, type ReactNode } from 'react';
import { papersOf, questionsOn, type WholePaper } from '@shared/study';
import { useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Hint, Loaded, useClose } from '@kit/display';
import type { OfKind } from '@features/curriculum';
import { AnswerView, Heading, Steps } from './parts';
import { useShortcuts } from './use-shortcuts';
import { VerdictTag } from './verdicts';

function Choices({ paper }: { paper: WholePaper }): ReactNode {
  const answers = questionsOn(paper);
  const [at, setAt] = useState(0);
  const last = answers.length - 1;
  const keys = useShortcuts({
    ArrowLeft: () => setAt(Math.max(at - 1, 0)),
    ArrowRight: () => setAt(Math.min(at + 1, last)),
  });
  const answer = answers[at];
  if (!answer) return <Empty description="这份答卷没有选择题" />;

  return (
    <div ref={keys}>
      <Heading paper={paper} />
      <AnswerView key={answer.id} answer={answer} />
      {at === last && (
        <section className="marking-answer" aria-label="教师评语">
          <Hint>教师评语</Hint>
          <div>{paper.teacherAnnotation ?? '还没有评语'}</div>
        </section>
      )}
      <div className="toolbar marking-bar">
        <VerdictTag mark={answer.isTrue} />
        <Hint>
          选择题 {at + 1} / {answers.length}
        </Hint>
        <div className="toolbar-actions">
          <Steps at={at} count={answers.length} onStep={setAt} />
        </div>
      </div>
    </div>
  );
}

export function ChoiceViewer({ kind, id }: OfKind & { id: string }): ReactNode {
  const onClose = useClose();
  return (
    <Dialog title="选择题查看" width={800} footer={<Button onClick={onClose}>关闭</Button>}>
      <Loaded reading={useRead(papersOf[kind].choices, { id })}>
        {(paper) => <Choices paper={paper} />}
      </Loaded>
    </Dialog>
  );
}
