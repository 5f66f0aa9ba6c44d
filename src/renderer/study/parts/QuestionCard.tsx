import { useId, type ReactNode } from 'react';
import { letterOf, QuestionType, WRITTEN_ANSWER_LENGTH } from '@shared/curriculum';
import type { StudyQuestion } from '@shared/study';
import { SafeHtml } from '@kit/display';
import type { Reply } from '../drafts';

interface Props {
  question: StudyQuestion;
  /** Without it the answer can only be read. */
  onReply?: (reply: Reply) => void;
}

export function isAnswered({ chosenOption, written }: StudyQuestion): boolean {
  return chosenOption !== null || Boolean(written?.trim());
}

function Options({ question: { options, chosenOption, outcome }, onReply }: Props): ReactNode {
  const group = useId();
  return options.map((option, index) => {
    const [isChosen, isRight] = [index === chosenOption, index === outcome?.rightOption];
    const look = isRight ? 'right' : isChosen ? (outcome ? 'wrong' : 'chosen') : '';
    return (
      <label key={index} className={`option ${look}`}>
        <input
          type="radio"
          name={group}
          checked={isChosen}
          disabled={!onReply}
          onChange={() => onReply?.({ chosenOption: index })}
        />
        <span className="number">{letterOf(index)}</span>
        <span className="grow">{option}</span>
        {outcome && (isChosen || isRight) && <small>{isChosen ? '你的答案' : '正确答案'}</small>}
      </label>
    );
  });
}

function Written({ question: { number, written, outcome }, onReply }: Props): ReactNode {
  if (outcome) return <p className="written">{written ?? '（没有作答）'}</p>;
  return (
    <textarea
      aria-label={`第 ${number} 题的答案`}
      placeholder="把答案写在这里"
      rows={4}
      maxLength={WRITTEN_ANSWER_LENGTH}
      readOnly={!onReply}
      value={written ?? ''}
      onChange={({ target }) => onReply?.({ written: target.value })}
    />
  );
}

function Verdict({ question }: Props): ReactNode {
  if (!question.outcome) return null;
  const { isRight } = question.outcome;
  if (isRight === null) return <span className="tag">等老师批改</span>;
  if (isRight) return <span className="tag good">答对了</span>;
  return <span className="tag bad">{isAnswered(question) ? '答错了' : '没有作答'}</span>;
}

export function QuestionCard(props: Props): ReactNode {
  const { number, type, title, content, pictureUrl, outcome } = props.question;
  return (
    <section className="card question" role="group" aria-label={`第 ${number} 题`}>
      <div className="row">
        <h3 className="grow">
          {number}. {title}
        </h3>
        <Verdict {...props} />
      </div>
      {content && <SafeHtml html={content} />}
      {pictureUrl && <img src={pictureUrl} alt={`第 ${number} 题的图片`} />}
      {type === QuestionType.choice ? <Options {...props} /> : <Written {...props} />}
      {outcome?.analysis && (
        <div className="analysis">
          <strong>解析</strong>
          <SafeHtml html={outcome.analysis} />
        </div>
      )}
    </section>
  );
}
