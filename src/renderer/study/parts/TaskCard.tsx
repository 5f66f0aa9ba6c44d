import { useState, type ReactNode } from 'react';
import { dayInWords, isToDo, type StudyExam, type StudyTask } from '@shared/study';
import { Complaint, goTo, hrefOf } from '@phone';
import { useSend } from '../calls';
import { StateTag } from './StateTag';

/** A homework or an exam, with the way into it. */
export function TaskCard({ task }: { task: StudyTask & Partial<StudyExam> }): ReactNode {
  const { id, name, questionCount, paperId, minutes, opensOn } = task;
  const { run, isBusy, failure } = useSend(minutes ? 'beginExam' : 'beginHomework');
  const [isAsking, setIsAsking] = useState(false);

  async function begin(): Promise<void> {
    const paper = await run({ id });
    if (paper) goTo('paper', paper.id);
  }

  function wayIn(): ReactNode {
    if (paperId)
      return (
        <a className={isToDo(task) ? 'button' : 'button quiet'} href={hrefOf('paper', paperId)}>
          {isToDo(task) ? '继续作答' : '查看结果'}
        </a>
      );
    if (opensOn) return null;
    if (minutes && !isAsking) return <button onClick={() => setIsAsking(true)}>参加考试</button>;
    return (
      <>
        {isAsking && (
          <>
            <p className="notice">
              开始后计时 {minutes} 分钟，关掉页面也不会暂停，时间到了自动交卷。只能考一次。
            </p>
            <button className="quiet" onClick={() => setIsAsking(false)}>
              等一会儿
            </button>
          </>
        )}
        <button disabled={isBusy} onClick={() => void begin()}>
          {minutes ? '开始考试' : '开始做作业'}
        </button>
      </>
    );
  }

  const isLocked = opensOn && !paperId;
  return (
    <section className={isLocked ? 'card locked' : 'card'}>
      <div className="row">
        <div className="grow">
          <h3>{name}</h3>
          <small>
            {questionCount} 道题{minutes && `，限时 ${minutes} 分钟`}
          </small>
        </div>
        {isLocked ? <span className="tag">{dayInWords(opensOn)}开放</span> : <StateTag {...task} />}
      </div>
      <div className="actions">{wayIn()}</div>
      <Complaint failure={failure} />
    </section>
  );
}
