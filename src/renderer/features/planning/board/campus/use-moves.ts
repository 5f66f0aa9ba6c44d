import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { InputOf } from '@shared/platform';
import { board, type BoardLesson } from '@shared/planning';
import { useCommand } from '@kit/api';
import { useIsTabActive } from '@kit/page';

export interface Moves {
  move: (lesson: BoardLesson, to: Omit<InputOf<typeof board.move>, 'id'>) => Promise<void>;
  /** For a move that a form has made. */
  noteMove: (lesson: BoardLesson, moveId: string) => void;
  /** The move that `undo` would take back. */
  latest?: string;
  undo: () => Promise<void>;
}

/** This desk's moves, which it can take back from the latest, by Ctrl+Z too. */
export function useMoves(): Moves {
  const [send, sendUndo] = [useCommand(board.move), useCommand(board.undo)];
  const [made, setMade] = useState<{ id: string; text: string }[]>([]);
  const isUndoing = useRef(false);

  const noteMove = ({ clazzName, startDate, beginTime }: BoardLesson, id: string): void =>
    setMade((before) => [...before, { id, text: `${clazzName} 回到 ${startDate} ${beginTime}` }]);

  async function undo(): Promise<void> {
    const latest = made.at(-1);
    if (!latest || isUndoing.current) return;
    isUndoing.current = true;
    const { failure } = await sendUndo({ id: latest.id });
    isUndoing.current = false;
    // One that is refused would stand in the way of all before it.
    if (!failure || (failure.kind === 'refused' && !failure.consequences))
      setMade((before) => before.filter((one) => one !== latest));
  }

  const isActive = useIsTabActive();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isChord = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === 'KeyZ';
    const isTyping =
      event.target instanceof Element &&
      event.target.closest('[role=dialog], input:not([type=radio])');
    if (isActive && isChord && !isTyping && !event.repeat) void undo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return {
    noteMove,
    undo,
    latest: made.at(-1)?.text,
    async move(lesson, to) {
      const answer = await send({ ...to, id: lesson.id, version: lesson.version });
      if (!answer.failure) noteMove(lesson, answer.result.moveId);
    },
  };
}
