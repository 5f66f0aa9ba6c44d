import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { FamilyRequestKind } from '@shared/family';
import { hrefOf, Loaded, Screen, type Reading } from '@phone';
import type { Child } from '../calls';
import { isPending, RequestCard, useRequests } from './RequestCard';
import { CounterContext, useCounter } from './Sheet';

interface Props<Choices> {
  title: string;
  child: Child;
  /** Those of them that wait are shown first. */
  kinds: FamilyRequestKind[];
  reading: Reading<Choices>;
  children: (choices: Choices) => ReactNode;
}

/** A screen of things to ask for, each of which opens a sheet. */
export function AskScreen<Choices>({
  title,
  child,
  kinds,
  reading,
  children,
}: Props<Choices>): ReactNode {
  const { studentId } = child;
  const [sheet, open] = useState<ReactNode>(null);
  const requests = useRequests(studentId);
  const reload = (): void => void Promise.all([reading.reload(), requests.reload()]);

  // One that is answered while the parent watches stays, so that they see the answer.
  const [watched, setWatched] = useState<string[]>([]);
  const own = requests.data?.filter(({ kind }) => kinds.includes(kind)) ?? [];
  const pendingIds = own.filter(isPending).map(({ id }) => id);
  if (pendingIds.some((id) => !watched.includes(id))) setWatched([...watched, ...pendingIds]);
  const shown = own.filter(({ id }) => watched.includes(id));
  const endedCount = shown.length - pendingIds.length;
  const reloadChoices = reading.reload;
  useEffect(() => void (endedCount > 0 && reloadChoices()), [endedCount, reloadChoices]);

  const toRequests = (
    <a className="ask-link" href={hrefOf('requests', studentId)}>
      我的申请
    </a>
  );
  return (
    <CounterContext value={{ studentId, open, reload }}>
      <Screen title={`${title} · ${child.name}`} back={['home', studentId]} aside={toRequests}>
        {shown
          .filter(({ status }) => status !== 'withdrawn')
          .map((request) => (
            <RequestCard
              key={request.id}
              studentId={studentId}
              request={request}
              onChanged={requests.reload}
            />
          ))}
        <Loaded reading={reading}>{children}</Loaded>
      </Screen>
      {sheet}
    </CounterContext>
  );
}

/** Opens the sheet that the address asks for, if any, once. */
export function OnArrival({ sheet }: { sheet: ReactNode }): ReactNode {
  const { open } = useCounter();
  const show = useEffectEvent(() => open(sheet));
  useEffect(() => show(), []);
  return null;
}

interface OfferProps {
  title: string;
  /** Under the title. Blank ones are left out. */
  facts: (string | null | false)[];
  children?: ReactNode;
}

export function Offer({ title, facts, children }: OfferProps): ReactNode {
  return (
    <article className="card row ask-offer">
      <div className="grow">
        <h3>{title}</h3>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </div>
      {children}
    </article>
  );
}
