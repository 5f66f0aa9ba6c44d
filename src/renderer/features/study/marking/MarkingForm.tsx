import { Button, Flex, Input } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { QuestionType } from '@shared/curriculum';
import {
  ANNOTATION_LENGTH,
  questionsOn,
  type PaperEndpoints,
  type WholePaper,
} from '@shared/study';
import { feedback } from '@base/feedback';
import { useCommand } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { Hint } from '@kit/display';
import { chord } from '@kit/hooks';
import { ChangeNotice } from '@kit/page';
import { AnswerView, Heading, Steps } from './parts';
import { useShortcuts } from './use-shortcuts';
import { Overrule, Verdicts, VERDICTS } from './verdicts';

interface Props {
  endpoint: PaperEndpoints['mark'];
  /** As it is stored now. What the user has not marked follows it. */
  paper: WholePaper;
  onChange: () => void;
  onSkip: () => Promise<void>;
  onSaved: (goesOn: boolean) => unknown;
}

/** The first question without a mark; failing that the last, where the comment is. */
function nextStop(marks: (number | null)[]): number {
  return marks.includes(null) ? marks.indexOf(null) : marks.length - 1;
}

export function MarkingForm({ endpoint, paper, onChange, onSkip, onSaved }: Props): ReactNode {
  const answers = questionsOn(paper);
  const last = answers.length - 1;
  const [given, setGiven] = useState<Partial<Record<string, number>>>({});
  const marks = answers.map(({ id, isTrue }) => given[id] ?? isTrue);
  const [at, setAt] = useState(nextStop(marks));
  const [typed, setTyped] = useState<string>();
  const annotation = typed ?? paper.teacherAnnotation ?? '';
  const [openedVersion] = useState(paper.version);
  const [isSaved, setIsSaved] = useState(false);
  const missed = isSaved ? 0 : paper.version - openedVersion;
  const answer = answers[at];
  const isSaving = useRef(false);
  const send = useCommand(endpoint);

  function give(mark: number): void {
    if (answer) setGiven({ ...given, [answer.id]: mark });
    onChange();
    if (marks[at] === null) setAt(nextStop(marks.with(at, mark)));
  }

  async function save(goesOn: boolean): Promise<void> {
    if (marks.includes(null)) {
      setAt(nextStop(marks));
      return feedback.warning(`第 ${nextStop(marks) + 1} 题还没有批改`);
    }
    if (isSaving.current) return;
    isSaving.current = true;
    const { failure } = await send({
      id: paper.id,
      version: paper.version,
      marks: answers.map(({ id }, index) => ({ id, isTrue: marks[index] })),
      teacherAnnotation: annotation,
    });
    setIsSaved(!failure);
    if (!failure) await onSaved(goesOn);
    isSaving.current = false;
  }

  const isChoice = answer?.type === QuestionType.choice;
  const keys = useShortcuts({
    // One key too many must not overrule the choice that comes next.
    ...(!isChoice && { '1': () => give(1), '0': () => give(0) }),
    ArrowLeft: () => setAt(Math.max(at - 1, 0)),
    ArrowRight: () => setAt(Math.min(at + 1, last)),
    'Ctrl+Enter': () => save(true),
  });

  return (
    <div ref={keys} className="marking-form" tabIndex={-1} data-focus-first>
      {missed > 0 && (
        <ChangeNotice recordId={paper.id} count={missed}>
          您没批过的题已换成最新的；两人都批了的，保存时以您的为准。
        </ChangeNotice>
      )}
      <Heading paper={paper} />
      <Flex component="nav" aria-label="题号" gap={6} wrap>
        {answers.map(({ id, sortNo }, index) => {
          const verdict = VERDICTS.find(({ mark }) => mark === marks[index]);
          return (
            <Button
              key={id}
              size="small"
              aria-label={`第 ${sortNo} 题，${verdict?.label ?? '待批改'}`}
              aria-current={index === at}
              color={verdict?.colour ?? 'primary'}
              variant={index === at ? 'solid' : 'outlined'}
              onClick={() => setAt(index)}
            >
              {sortNo}
              {verdict && <verdict.Icon />}
            </Button>
          );
        })}
      </Flex>
      {answer && <AnswerView key={answer.id} answer={answer} />}
      <div className="toolbar marking-bar">
        {isChoice ? (
          <Overrule mark={marks[at]} onGive={give} />
        ) : (
          <Verdicts mark={marks[at]} onGive={give} />
        )}
        <div className="toolbar-actions">
          <Steps at={at} count={answers.length} onStep={setAt} />
        </div>
      </div>
      {at === last && (
        <Input.TextArea
          aria-label="教师评语"
          placeholder="教师评语，学员能看到"
          rows={2}
          maxLength={ANNOTATION_LENGTH}
          value={annotation}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange();
          }}
        />
      )}
      <div className="toolbar marking-bar">
        <Hint>按 1 判对，0 判错，← → 换题，{chord('Enter')} 保存并批改下一份</Hint>
        <div className="toolbar-actions">
          <ActionButton onClick={onSkip}>跳过</ActionButton>
          <ActionButton onClick={() => save(false)}>保存</ActionButton>
          <ActionButton type="primary" onClick={() => save(true)}>
            保存并批改下一份
          </ActionButton>
        </div>
      </div>
    </div>
  );
}
