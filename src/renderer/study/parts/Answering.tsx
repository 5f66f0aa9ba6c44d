import { useEffect, useEffectEvent, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { StudyPaper } from '@shared/study';
import {
  Complaint,
  currentSecret,
  onWakeOrReconnect,
  Screen,
  type Failure,
  type Place,
} from '@phone';
import { send } from '../calls';
import { Drafts, withDraft, type DraftState, type Reply } from '../drafts';
import { useCountdown } from '../use-countdown';
import { isAnswered, QuestionCard } from './QuestionCard';

const TYPING_WAIT_MS = 1500;
/** This near the end, each keystroke is sent at once. */
const LAST_SECONDS = 5;
const HURRY_SECONDS = 60;
const ASK_AGAIN_MS = 2000;

interface Props {
  paper: StudyPaper;
  readAt: number;
  back: Place;
  reload: () => Promise<void>;
}

function Clock({ seconds }: { seconds: number }): ReactNode {
  return (
    <span className={seconds <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}

function SaveStatus({ unsent, saved, failure }: DraftState): ReactNode {
  const count = Object.keys(unsent).length;
  let text = Object.keys(saved).length > 0 ? '已保存' : '答案会自动保存';
  if (count > 0) text = '正在保存…';
  if (failure) text = failure.isPassing ? `网络不通，${count} 题会在联网后保存` : failure.message;
  return (
    <small className={failure ? 'grow unsaved' : 'grow'} role="status">
      {text}
    </small>
  );
}

export function Answering({ paper, readAt, back, reload }: Props): ReactNode {
  const [secret] = useState(currentSecret);
  const drafts = Drafts.of(secret, paper.id);
  const state = useSyncExternalStore(drafts.subscribe, drafts.state);
  const seconds = useCountdown(paper.remainingMs);
  const [step, setStep] = useState<'answering' | 'asking' | 'sending'>('answering');
  const [failure, setFailure] = useState<Failure>();

  useEffect(() => {
    const flush = (): void => void drafts.flush();
    flush();
    return onWakeOrReconnect(flush);
  }, [drafts]);

  // The server ends an exam by itself, so once the time is up there is only the result to fetch.
  const isOver = seconds === 0;
  const isRefused = state.failure?.isPassing === false;
  const askServer = useEffectEvent(() => void drafts.flush().then(reload));
  useEffect(() => {
    if (!isOver && !isRefused) return undefined;
    askServer();
    const timer = isOver ? setInterval(() => askServer(), ASK_AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [isOver, isRefused]);

  function put(number: number, reply: Reply): void {
    const mayWait = 'written' in reply && (seconds === null || seconds > LAST_SECONDS);
    drafts.put(number, reply, mayWait ? TYPING_WAIT_MS : 0);
    setStep('answering');
  }

  async function handIn(): Promise<void> {
    setStep('sending');
    const fault =
      (await drafts.flush()) ?? (await send(secret, 'handIn', { paperId: paper.id })).failure;
    setFailure(fault);
    if (!fault?.isPassing) await reload();
    setStep('asking');
  }

  const questions = paper.questions.map((one) => withDraft(one, state, readAt));
  const blanks = questions.filter((one) => !isAnswered(one)).map(({ number }) => number);
  const isFixed = isOver || step === 'sending';
  const verb = paper.isExam ? '交卷' : '提交';

  function footer(): ReactNode {
    if (isOver) return <p className="notice">时间到了，已保存的答案会自动交卷。正在取回结果…</p>;
    if (step === 'answering')
      return (
        <div className="row">
          <SaveStatus {...state} />
          <small>
            已答 {questions.length - blanks.length} / {questions.length}
          </small>
          <button onClick={() => setStep('asking')}>{verb}</button>
        </div>
      );
    return (
      <div className="actions">
        <p className="notice">
          {blanks.length > 0 &&
            `第 ${blanks.slice(0, 10).join('、')} ${blanks.length > 10 ? '等' : ''}题还没有答。`}
          {verb}后就不能再改了。
        </p>
        <button className="quiet" disabled={isFixed} onClick={() => setStep('answering')}>
          再检查一下
        </button>
        <button disabled={isFixed} onClick={() => void handIn()}>
          确定{verb}
        </button>
        <Complaint failure={failure} />
      </div>
    );
  }

  return (
    <Screen title={paper.name} back={back} aside={seconds !== null && <Clock seconds={seconds} />}>
      {questions.map((question) => (
        <QuestionCard
          key={question.number}
          question={question}
          onReply={isFixed ? undefined : (reply) => put(question.number, reply)}
        />
      ))}
      <footer className="hand-in">{footer()}</footer>
    </Screen>
  );
}
