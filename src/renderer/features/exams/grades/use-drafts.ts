import { useCallback, useState } from 'react';
import { limits, toFen as toHundredths } from '@shared/platform';
import { faultOfGrade, GradeFields, grades, type Exam, type GradeRow } from '@shared/exams';
import { useCommand } from '@kit/api';

export const CELLS = ['score', 'extraScore'] as const;
export type Cells = Record<(typeof CELLS)[number], string>;

export interface Draft extends Cells {
  /** Of the row when typing began. A conflict, once shown, moves it on, so that saving again overrules. */
  version: number;
  refusal?: string;
  /** The refusal was a colleague's edit. */
  isOverruling?: boolean;
}

export const cellsOf = ({ mark, extraScore }: GradeRow): Cells => ({
  score: String(mark ?? ''),
  extraScore: String(extraScore ?? ''),
});

export function faultIn(cells: Cells, exam: Exam): string | undefined {
  if (!cells.score.trim() && !cells.extraScore.trim()) return undefined;
  const { data, error } = GradeFields.safeParse(cells);
  if (!data) return error.issues[0]?.message;
  const most = {
    fullMark: toHundredths(exam.fullMark),
    maxExtraScore: toHundredths(exam.maxExtraScore),
  };
  return faultOfGrade(data, most)?.message;
}

interface Drafts {
  /** By candidate, on any page. */
  drafts: ReadonlyMap<string, Draft>;
  type: (row: GradeRow, cells: Partial<Cells>) => void;
  /** What is refused stays, with the reason. */
  save: () => Promise<void>;
}

export function useDrafts(examinationId: string): Drafts {
  const [drafts, setDrafts] = useState<ReadonlyMap<string, Draft>>(new Map());
  const saveMany = useCommand(grades.saveMany);

  const type = useCallback((row: GradeRow, cells: Partial<Cells>) => {
    setDrafts((previous) => {
      const stored = cellsOf(row);
      const started = previous.get(row.id) ?? { ...stored, version: row.version };
      const draft = { ...started, ...cells, refusal: undefined, isOverruling: false };
      const next = new Map(previous).set(row.id, draft);
      if (CELLS.every((cell) => draft[cell] === stored[cell])) next.delete(row.id);
      return next;
    });
  }, []);

  async function saveBatch(batch: [string, Draft][]): Promise<boolean> {
    const answer = await saveMany({
      examinationId,
      grades: batch.map(([id, draft]) => ({ id, ...draft })),
    });
    if (answer.failure) return false;
    const refusals = new Map(answer.result.refused.map((row) => [row.id, row]));
    setDrafts((latest) => {
      const next = new Map(latest);
      for (const [id, sent] of batch) {
        const [draft, refusal] = [latest.get(id), refusals.get(id)];
        // A row that was typed in again while this was on its way is still a draft.
        if (!draft || (!refusal && draft === sent)) next.delete(id);
        else {
          const version = refusal ? (refusal.currentVersion ?? draft.version) : draft.version + 1;
          const isOverruling = refusal?.currentVersion !== undefined;
          next.set(id, { ...draft, version, refusal: refusal?.message, isOverruling });
        }
      }
      return next;
    });
    return true;
  }

  async function save(): Promise<void> {
    const left = [...drafts];
    while (left.length > 0) if (!(await saveBatch(left.splice(0, limits.gradesAtOnce)))) return;
  }

  return { drafts, type, save };
}
