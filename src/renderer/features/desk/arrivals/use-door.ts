import { useRef, useState } from 'react';
import { formatYuan } from '@shared/platform';
import { checkIn, Visitor } from '@shared/desk';
import { useCommand, useFetch } from '@kit/api';
import type { Arrival } from './slips/slip-document';
import { play } from './sounds';

export type Lesson = Visitor['lessons'][number];

interface Outcome {
  type: 'success' | 'warning' | 'error' | 'info';
  title: string;
}

interface DoorState {
  /** What was last looked for, whose visitors are shown. */
  keyword: string | undefined;
  outcome: Outcome | undefined;
  /** This desk's check-ins, the latest last. */
  undoable: { studentId: string; id: string; name: string }[];
  scan: (keyword: string) => void;
  admit: (visitor: Visitor, lesson: Lesson) => void;
  undo: (which?: { studentId: string; id: string }) => void;
}

export const isAwaited = ({ presence }: Lesson): boolean =>
  presence !== 'here' && presence !== 'gone';

export function alertsOn({ careNote, arrearsAmount, unpaidLessons }: Visitor): string[] {
  const alerts = [
    careNote,
    arrearsAmount && `欠费 ${formatYuan(arrearsAmount)} 元`,
    unpaidLessons && `${unpaidLessons} 节课未缴费`,
  ];
  return alerts.filter((alert) => typeof alert === 'string');
}

export function useDoor(onArrived: (arrival: Arrival) => void): DoorState {
  const fetchOnce = useFetch();
  const [add, takeBack] = [
    useCommand(checkIn.add, { quiet: true }),
    useCommand(checkIn.undo, { quiet: true }),
  ];
  const [keyword, setKeyword] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [undoable, setUndoable] = useState<DoorState['undoable']>([]);
  // A scanner does not wait for the last answer, and no scan may be lost or overtaken.
  const turns = useRef(Promise.resolve());
  const inTurn = (work: () => Promise<void>): void =>
    void (turns.current = turns.current.then(work));

  function tell(type: Outcome['type'], title: string): void {
    setOutcome({ type, title });
    if (type !== 'info')
      play(({ success: 'welcome', warning: 'look', error: 'wrong' } as const)[type]);
  }

  async function admit({ studentId, name }: Visitor, { id, clazzName }: Lesson): Promise<void> {
    const answer = await add({ studentId, id });
    if (answer.failure) return tell('error', `${name}没有签到：${answer.failure.message}`);
    const { isRepeat, lessons } = answer.result;
    const attended = lessons.find((lesson) => lesson.id === id);
    const { arriveTime, isLow } = attended ?? {};
    if (isRepeat)
      return tell('warning', `${name}已在 ${arriveTime?.slice(11, 16)} 签到过，不会再扣课`);
    setUndoable((earlier) => [...earlier, { studentId, id, name }]);
    if (attended && arriveTime) onArrived({ ...attended, name, arriveTime });
    tell(
      isLow || alertsOn(answer.result).length > 0 ? 'warning' : 'success',
      `${name} 已签到 ${clazzName}`,
    );
  }

  async function scan(typed: string): Promise<void> {
    const found = await fetchOnce(checkIn.find, { keyword: typed });
    if (!found) return tell('error', `“${typed}”没有签到，请再试一次`);
    setKeyword(typed);
    const { visitors, hasMore, isCard } = found;
    const named = visitors.filter(({ isSibling }) => !isSibling);
    const [meant, other] = isCard ? named : visitors.filter(({ lessons }) => lessons.length > 0);
    if (named.length === 0) return tell('error', `找不到“${typed}”`);
    if (!meant || meant.lessons.length === 0)
      return tell('error', `${named.length === 1 ? named[0]?.name : '找到的学员'}今天没有课`);
    const lesson = meant.lessons.find(({ id }) => id === meant.lessonAtHand);
    // Whoever asks after 张三, who has no lesson today, does not mean 张三丰.
    const isOthers = named.some((one) => one !== meant && one.name === typed);
    const isPlain =
      !other && !hasMore && !isOthers && !meant.isSibling && typed.length > 1 && lesson;
    return isPlain
      ? admit(meant, lesson)
      : tell('error', '还没有签到。是谁、哪节课？点“签到”，或按 Alt 加数字');
  }

  async function undo(which: { studentId: string; id: string }): Promise<void> {
    const { studentId, id } = which;
    const answer = await takeBack({ studentId, id });
    if (answer.failure?.kind !== 'offline')
      setUndoable((earlier) =>
        earlier.filter((one) => one.studentId !== studentId || one.id !== id),
      );
    if (answer.failure) tell('error', answer.failure.message);
    else tell('info', `已撤销${answer.result.name}的签到，扣的课已退回`);
  }

  return {
    keyword,
    outcome,
    undoable,
    scan: (typed) => inTurn(() => scan(typed)),
    admit: (visitor, lesson) => inTurn(() => admit(visitor, lesson)),
    undo: (which = undoable.at(-1)) => which && inTurn(() => undo(which)),
  };
}
