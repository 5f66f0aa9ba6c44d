import type { ReactNode } from 'react';
import { addDays } from '@shared/platform';
import { familyRequestKinds, familyRequestStatuses } from '@shared/family';
import { hrefOf } from '@phone';
import { isPending, useRequests } from './RequestCard';

const NEWS_DAYS = 3;
const MOST_SHOWN = 3;

/** What waits for the desk, and what it has lately answered, so that no answer goes unseen. */
export function LatestRequests({
  studentId,
  today,
}: {
  studentId: string;
  today: string;
}): ReactNode {
  const since = addDays(today, -NEWS_DAYS);
  return useRequests(studentId)
    .data?.filter(({ whyDesk, status }) => whyDesk && status !== 'withdrawn')
    .filter((request) => isPending(request) || (request.answerTime ?? request.createTime) >= since)
    .slice(0, MOST_SHOWN)
    .map(({ id, kind, status, summary }) => (
      <a
        key={id}
        className={`${status === 'granted' ? 'praise' : 'notice'} row leads`}
        href={hrefOf('requests', studentId)}
      >
        <span className="grow">
          {familyRequestKinds[kind]}
          {familyRequestStatuses[status]}：{summary}
        </span>
      </a>
    ));
}
