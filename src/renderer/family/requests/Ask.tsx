import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { InputOf } from '@shared/platform';
import {
  familyRequestKinds,
  type familyAsks,
  type FamilyRequestKind,
  type OwnRequest,
} from '@shared/family';
import { Complaint, Loaded } from '@phone';
import { useRead, useSend } from '../calls';
import { Sheet, useCounter } from './Sheet';

type Wish<Kinds extends FamilyRequestKind = FamilyRequestKind> = {
  [Kind in Kinds]: { kind: Kind } & Omit<InputOf<(typeof familyAsks)[Kind]>, 'studentId'>;
}[Kinds];

function Outcome({ status, summary, whyDesk }: OwnRequest): ReactNode {
  const { open } = useCounter();
  const isPending = status === 'pending';
  return (
    <>
      <p className={isPending ? 'notice' : 'praise'} role="status">
        <strong>{isPending ? '已交给前台，请等答复' : '已办好'}</strong>
        <br />
        {summary}
      </p>
      {isPending && <small>{whyDesk}。答复会显示在“我的申请”里。</small>}
      <button onClick={() => open(null)}>知道了</button>
    </>
  );
}

interface FormProps {
  wish: Wish;
  submitText: string;
  /** Offers a line to the desk under this label. */
  noteLabel?: string;
  children: ReactNode;
}

/** Sends the wish, and then says what became of it. After a refusal it keeps what was typed. */
export function AskForm({ wish, submitText, noteLabel, children }: FormProps): ReactNode {
  const { studentId, reload } = useCounter();
  const { run, isBusy, failure } = useSend(wish.kind);
  const [note, setNote] = useState('');
  const [request, setRequest] = useState<OwnRequest>();
  if (request) return <Outcome {...request} />;

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setRequest(await run({ ...wish, studentId, note }));
    // After a refusal too: the last place may just have gone.
    reload();
  }
  return (
    <form onSubmit={(event) => void submit(event)}>
      {children}
      {noteLabel && (
        <label>
          {noteLabel}（可不填）
          <input maxLength={200} value={note} onChange={({ target }) => setNote(target.value)} />
        </label>
      )}
      <Complaint failure={failure} />
      <button disabled={isBusy}>{submitText}</button>
    </form>
  );
}

interface ConfirmProps {
  wish: Wish<Exclude<FamilyRequestKind, `edit${string}` | 'giveConsent'>>;
  noteLabel?: string;
}

/** Shows what the wish will cost, and whether it must wait, before it is sent. */
export function Confirm({ wish, noteLabel }: ConfirmProps): ReactNode {
  const { studentId } = useCounter();
  const preview = useRead('requestPreview', { ...wish, studentId }, { once: true });
  const title = familyRequestKinds[wish.kind];
  return (
    <Sheet title={title}>
      <Loaded reading={preview}>
        {({ summary, effects, whyDesk }) => (
          <AskForm
            wish={wish}
            noteLabel={noteLabel}
            submitText={whyDesk ? '提交给前台' : `确认${title}`}
          >
            <h3>{summary}</h3>
            <ul>
              {effects.map((effect) => (
                <li key={effect}>{effect}</li>
              ))}
            </ul>
            {whyDesk && <p className="notice">{whyDesk}，前台答复前不生效</p>}
          </AskForm>
        )}
      </Loaded>
    </Sheet>
  );
}
