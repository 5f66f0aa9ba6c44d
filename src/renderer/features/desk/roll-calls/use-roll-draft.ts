import { useState } from 'react';
import { markLabels, type Mark } from '@shared/teaching';
import type { Roll, RollEntry } from '@shared/desk';
import type { Answer } from '@kit/api';

type Marks = Pick<RollEntry, 'studentId' | 'mark'>[];
type Stored = Pick<Roll, 'version' | 'entries'>;

interface RollDraft extends Stored {
  isEdited: boolean;
  /** What others have changed since the roll was opened, or last saved here. */
  news: string[];
  mark: (studentId: string, mark: Mark) => void;
  save: (
    send: (marks: Record<'marks' | 'seen', Marks>) => Promise<Answer<{ version: number }>>,
  ) => Promise<void>;
}

const marksOf = (entries: RollEntry[]): Marks =>
  entries.map(({ studentId, mark }) => ({ studentId, mark }));

function newsOf(known: RollEntry[], stored: RollEntry[], touched: Record<string, Mark>): string[] {
  const among = (entries: RollEntry[], { studentId }: RollEntry): RollEntry | undefined =>
    entries.find((other) => other.studentId === studentId);
  const changes = stored.flatMap((entry) => {
    const { studentName, mark, changedBy } = entry;
    const [before, own] = [among(known, entry), touched[entry.studentId] ?? mark];
    if (!before) return `名单里多了${studentName}`;
    if (before.mark === mark) return [];
    const change = `${changedBy ?? '同事'}把${studentName}改为${markLabels[mark]}`;
    return own === mark ? change : `${change}，保存会改成您记的${markLabels[own]}`;
  });
  const gone = known.filter((entry) => !among(stored, entry));
  return [...changes, ...gone.map(({ studentName }) => `${studentName}已不在名单里`)];
}

/** Holds only the marks that were touched, so that a colleague's changes show through. */
export function useRollDraft(roll: Roll): RollDraft {
  const [touched, setTouched] = useState<Record<string, Mark>>({});
  const [known, setKnown] = useState<RollEntry[]>(roll.entries);
  const [saved, setSaved] = useState<Stored>();
  // What was just saved stays on show until the server's copy catches up, and no longer.
  if (saved && roll.version >= saved.version) setSaved(undefined);
  const stored = saved ?? roll;
  const entries = stored.entries.map((entry) => ({
    ...entry,
    mark: touched[entry.studentId] ?? entry.mark,
  }));

  return {
    entries,
    version: stored.version,
    isEdited: entries.some(({ mark }, at) => mark !== stored.entries[at]?.mark),
    news: newsOf(known, stored.entries, touched),
    mark: (studentId, mark) => setTouched((marks) => ({ ...marks, [studentId]: mark })),
    async save(send) {
      const answer = await send({ marks: marksOf(entries), seen: marksOf(stored.entries) });
      if (answer.failure) return;
      setSaved({
        ...answer.result,
        entries: entries.map((entry) => ({ ...entry, isSaved: true })),
      });
      setKnown(entries);
      // A mark tapped while the answer was on its way is still to be saved.
      setTouched((latest) =>
        Object.fromEntries(Object.entries(latest).filter(([id, mark]) => mark !== touched[id])),
      );
    },
  };
}
