import { useState } from 'react';
import { isSame } from '@shared/platform';
import { markLabels } from '@shared/teaching';
import { Roll, RollEntry } from '@shared/desk';
import type { Answer } from '@kit/api';

export type Marking = Pick<RollEntry, 'mark' | 'units' | 'payerId'>;
type Touched = Record<string, Partial<Marking>>;
type Marks = (Marking & { studentId: string })[];

/** `isRepriced`: its `draws` are the server's for other 课时 or another source. */
export type DraftEntry = RollEntry & { isRepriced: boolean };

interface RollDraft {
  version: number;
  entries: DraftEntry[];
  isEdited: boolean;
  /** What others have changed since the roll was opened, or last saved here. */
  news: string[];
  choose: (studentId: string, choice: Partial<Marking>) => void;
  /** Whether it was saved. */
  save: (
    send: (marks: Record<'marks' | 'seen', Marks>) => Promise<Answer<{ version: number }>>,
  ) => Promise<boolean>;
}

const marksOf = (entries: RollEntry[]): Marks =>
  entries.map(({ studentId, mark, units, payerId }) => ({ studentId, mark, units, payerId }));

const among = (entries: RollEntry[], { studentId }: RollEntry): RollEntry | undefined =>
  entries.find((other) => other.studentId === studentId);

function describeChoice(
  { mark, units, payerId, choices }: RollEntry,
  field: keyof Marking,
): string {
  if (field === 'mark') return markLabels[mark];
  if (field === 'units') return units ? `扣 ${units} 课时` : '按班级的课时扣';
  const payer = choices.find(({ id }) => id === payerId);
  return payer ? `从“${payer.name}”扣` : '按默认顺序扣';
}

function newsOf(known: RollEntry[], stored: RollEntry[], touched: Touched): string[] {
  const changes = stored.flatMap((entry) => {
    const { studentName, changedBy } = entry;
    const [before, own] = [among(known, entry), { ...entry, ...touched[entry.studentId] }];
    if (!before) return `名单里多了${studentName}`;
    return (['mark', 'units', 'payerId'] as const)
      .filter((field) => before[field] !== entry[field])
      .map((field) => {
        const change = `${changedBy ?? '同事'}把${studentName}改为${describeChoice(entry, field)}`;
        if (own[field] === entry[field]) return change;
        return `${change}，保存会改成您记的${describeChoice(own, field)}`;
      });
  });
  const gone = known.filter((entry) => !among(stored, entry));
  return [...changes, ...gone.map(({ studentName }) => `${studentName}已不在名单里`)];
}

/** Holds only what was touched, so that a colleague's changes show through. */
export function useRollDraft(roll: Roll): RollDraft {
  const [touched, setTouched] = useState<Touched>({});
  const [known, setKnown] = useState<RollEntry[]>(roll.entries);
  const [saved, setSaved] = useState<Pick<Roll, 'version' | 'entries'>>();
  // What was just saved stays on show until the server's copy catches up, and no longer.
  if (saved && roll.version >= saved.version) setSaved(undefined);
  const stored = saved ?? roll;
  const entries = stored.entries.map((entry) => {
    const [own, read] = [{ ...entry, ...touched[entry.studentId] }, among(roll.entries, entry)];
    return { ...own, isRepriced: own.units !== read?.units || own.payerId !== read.payerId };
  });

  return {
    entries,
    version: stored.version,
    isEdited: !isSame(marksOf(entries), marksOf(stored.entries)),
    news: newsOf(known, stored.entries, touched),
    choose: (id, choice) => setTouched((all) => ({ ...all, [id]: { ...all[id], ...choice } })),
    async save(send) {
      const answer = await send({ marks: marksOf(entries), seen: marksOf(stored.entries) });
      if (answer.failure) return false;
      setSaved({
        ...answer.result,
        entries: entries.map((entry) => ({ ...entry, isSaved: true })),
      });
      setKnown(entries);
      // What was tapped while the answer was on its way is still to be saved.
      setTouched((latest) =>
        Object.fromEntries(Object.entries(latest).filter(([id, choice]) => choice !== touched[id])),
      );
      return true;
    },
  };
}
