import { useEffect, type ReactNode } from 'react';
import {
  familyRequestKinds,
  familyRequestStatuses,
  type FamilyRequestStatus,
  type OwnRequest,
} from '@shared/family';
import { Complaint, type Reading } from '@phone';
import { useRead, useSend } from '../calls';
import './requests.css';

const LOOK_EVERY_MS = 5000;
const TAGS: Partial<Record<FamilyRequestStatus, string>> = {
  pending: 'due',
  granted: 'good',
  declined: 'bad',
};

export const isPending = ({ status }: OwnRequest): boolean => status === 'pending';

/** While any waits and the page is in view, it looks for the answer. */
export function useRequests(studentId: string): Reading<OwnRequest[]> {
  const reading = useRead('requests', { studentId });
  const { data, reload } = reading;
  const isWaiting = data?.some(isPending);
  useEffect(() => {
    const timer = isWaiting
      ? setInterval(() => void (document.hidden || reload()), LOOK_EVERY_MS)
      : undefined;
    return () => clearInterval(timer);
  }, [isWaiting, reload]);
  return reading;
}

interface Props {
  studentId: string;
  request: OwnRequest;
  onChanged: () => Promise<void>;
}

export function RequestCard({ studentId, request, onChanged }: Props): ReactNode {
  const { id, kind, status, summary, note, whyDesk, answer, askerName, createTime } = request;
  const { run, isBusy, failure } = useSend('withdrawRequest');
  return (
    <article className="card ask-request">
      <div className="row">
        <h3 className="grow">{familyRequestKinds[kind]}</h3>
        <span className={`tag ${TAGS[status] ?? ''}`}>{familyRequestStatuses[status]}</span>
      </div>
      <p>{summary}</p>
      {note && <small>留言：{note}</small>}
      {isPending(request) && <small>{whyDesk}</small>}
      {answer && <p className={status === 'granted' ? 'praise' : 'notice'}>{answer}</p>}
      <Complaint failure={failure} />
      <div className="row">
        <small className="grow">
          {askerName} {createTime.slice(5, 16)}
        </small>
        {isPending(request) && (
          <button
            className="quiet"
            disabled={isBusy}
            onClick={() => void run({ studentId, id }).then(onChanged)}
          >
            撤回
          </button>
        )}
      </div>
    </article>
  );
}
