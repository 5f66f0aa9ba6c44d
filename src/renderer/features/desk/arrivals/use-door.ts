import { useRef, useState } from 'react';
import { checkIn, trialCheckIn } from '@shared/desk';
import { useCommand, useFetch, useRead } from '@kit/api';
import { meantBy, type Found, type Outcome, type Visit } from './found';
import type { Arrival } from './slips/slip-document';
import { play } from './sounds';
import { useAdmission, type Admitted } from './use-admission';

interface DoorState {
  /** By the last search, as it stands now. */
  found: Found | undefined;
  outcome: Outcome | undefined;
  /** The check-in that `undo` takes back by default. */
  last: Visit | undefined;
  scan: (keyword: string) => void;
  admit: (visit: Visit) => void;
  undo: (visit?: Visit) => void;
}

const TUNES = { success: 'welcome', warning: 'look', error: 'wrong' } as const;

function describeRepeat(name: string, { arriveTime, departTime }: Admitted): string {
  return departTime
    ? `${name}已在 ${departTime.slice(11, 16)} 登记过离校`
    : `${name}已在 ${arriveTime?.slice(11, 16)} 签到过，不会再扣课`;
}

export function useDoor(onArrived: (arrival: Arrival) => void): DoorState {
  const fetchOnce = useFetch();
  const checkInto = useAdmission();
  const takeBack = useCommand(checkIn.undo, { quiet: true });
  const takeBackTrial = useCommand(trialCheckIn.undo, { quiet: true });
  const [search, setSearch] = useState<{ keyword: string; found: Found }>();
  // Uncached, or it would start from the answer that was fetched before the check-in.
  const { current } = useRead(checkIn.find, search ? { keyword: search.keyword } : null, {
    uncached: true,
  });
  const [outcome, setOutcome] = useState<Outcome>();
  // A scanner does not wait for the last answer, and no scan may be lost or overtaken.
  const turns = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = (work: () => Promise<unknown>): void =>
    void (turns.current = turns.current.then(work));
  // This desk's check-ins, the latest last. An undo that waits its turn must see those ahead of it.
  const undoable = useRef<Visit[]>([]);
  const [last, setLast] = useState<Visit>();

  function remember(visits: Visit[]): void {
    undoable.current = visits;
    setLast(visits.at(-1));
  }

  function tell(type: Outcome['type'], title: string): undefined {
    setOutcome({ type, title });
    if (type !== 'info') play(TUNES[type]);
  }

  async function admit(visit: Visit): Promise<Admitted | undefined> {
    const { name, clazzName, whose } = visit;
    const admitted = await checkInto(visit);
    if (typeof admitted === 'string') return tell('error', `${name}没有签到：${admitted}`);
    const { isRepeat, arriveTime, left, needsLook } = admitted;
    if (isRepeat) tell('warning', describeRepeat(name, admitted));
    else {
      remember([...undoable.current, visit]);
      if (arriveTime) onArrived({ ...visit, arriveTime, left });
      const purpose = 'trialId' in whose ? '试听 ' : '';
      tell(needsLook ? 'warning' : 'success', `${name} 已签到 ${purpose}${clazzName}`);
    }
    return admitted;
  }

  async function scan(keyword: string): Promise<void> {
    const found = await fetchOnce(checkIn.find, { keyword });
    if (!found) return tell('error', `“${keyword}”没有签到，请再试一次`);
    const meant = meantBy(keyword, found);
    const admitted = 'whose' in meant ? await admit(meant) : tell(meant.type, meant.title);
    // Only now, so that the whole result is drawn once, and waits for no further reading.
    setSearch({ keyword, found: admitted?.amend(found) ?? found });
  }

  async function undo(visit = undoable.current.at(-1)): Promise<void> {
    if (!visit) return;
    const { key, name, whose } = visit;
    const isTrial = 'trialId' in whose;
    const { failure } = await (isTrial ? takeBackTrial(whose) : takeBack(whose));
    if (failure?.consequences) return tell('info', `没有撤销${name}的签到`);
    if (failure?.kind !== 'offline') remember(undoable.current.filter((one) => one.key !== key));
    if (failure) tell('error', `${name}的签到没有撤销：${failure.message}`);
    else tell('info', `已撤销${name}的签到${isTrial ? '' : '，扣的课已退回'}`);
  }

  return {
    found: current ?? search?.found,
    outcome,
    last,
    scan: (typed) => inTurn(() => scan(typed)),
    admit: (visit) => inTurn(() => admit(visit)),
    undo: (visit) => inTurn(() => undo(visit)),
  };
}
