// What a teacher has yet to send stays in the browser, through a lost network or a closed page.
import { useEffect, useEffectEvent } from 'react';
import { cleanText, DAY_MS, z } from '@shared/platform';
import type { FeedbackPart } from '@shared/family';
import { readStored } from '@base/host/local-storage';
import { useStored } from '@base/host/use-stored';
import { useSession } from '@base/login/session';

const LIFE_MS = 7 * DAY_MS;

/** Only what was touched, so that a colleague's other changes show through. */
const Change = z.object({
  text: z.string().optional(),
  /** The stored texts that this teacher has seen or sent, and so may replace. */
  known: z.array(z.string()),
  added: z.array(z.string()),
  removed: z.array(z.string()),
  version: z.int(),
  touchedMs: z.number(),
});
type Change = z.infer<typeof Change>;

/** By lesson and child. */
const Changes = z.record(z.string(), Change);

export interface Draft {
  part: FeedbackPart;
  text: string;
  pictureIds: string[];
  isEdited: boolean;
  /** A colleague has sent other words since these were begun. */
  isContested: boolean;
  write: (text: string) => void;
  addPicture: (id: string) => void;
  removePicture: (id: string) => void;
  /** From now on these words may be replaced without asking. */
  know: (text: string) => void;
  takeTheirs: () => void;
}

function laidOver(
  part: FeedbackPart,
  change: Change | undefined,
): Pick<Draft, 'text' | 'pictureIds' | 'isEdited' | 'isContested'> {
  const [storedText, storedIds] = [part.text ?? '', part.pictures.map(({ id }) => id)];
  const { text = storedText, known = [], added = [], removed = [] } = change ?? {};
  const pictureIds = [...new Set([...storedIds, ...added])].filter((id) => !removed.includes(id));
  const isReworded = cleanText(text) !== storedText;
  return {
    text,
    pictureIds,
    isEdited: isReworded || pictureIds.join() !== storedIds.join(),
    isContested: isReworded && !known.includes(storedText),
  };
}

export function useDrafts(
  lessonId: string,
  parts: readonly FeedbackPart[],
): { draftOf: (part: FeedbackPart) => Draft; discard: () => void } {
  const storageKey = `feedback:${useSession().user.id}`;
  const [changes = {}, store] = useStored(storageKey, Changes);
  const keyOf = ({ studentId }: FeedbackPart): string => `${lessonId}:${studentId}`;
  // An upload ends long after the render that began it.
  const latest = (): Record<string, Change> => readStored(storageKey, Changes) ?? {};

  function drop(keys: readonly string[]): void {
    const all = Object.entries(latest());
    const kept = all.filter(
      ([key, { touchedMs }]) => !keys.includes(key) && touchedMs > Date.now() - LIFE_MS,
    );
    if (kept.length < all.length) store(Object.fromEntries(kept));
  }

  // A change goes only once the server's copy shows it, so one whose answer was lost settles too.
  const dropSent = useEffectEvent(() => {
    const isSent = (part: FeedbackPart, change = changes[keyOf(part)]): boolean =>
      change !== undefined && change.version < part.version && !laidOver(part, change).isEdited;
    drop(parts.filter((part) => isSent(part)).map(keyOf));
  });
  const versions = parts.map(({ version }) => version).join();
  useEffect(() => dropSent(), [versions]);

  function draftOf(part: FeedbackPart): Draft {
    const key = keyOf(part);
    function amend(how: (change: Change) => Partial<Change>): void {
      const all = latest();
      const blank = { known: [], added: [], removed: [], version: part.version, touchedMs: 0 };
      const change = all[key] ?? blank;
      store({ ...all, [key]: { ...change, ...how(change), touchedMs: Date.now() } });
    }
    return {
      part,
      ...laidOver(part, changes[key]),
      write: (text) =>
        amend((old) => ({ text, known: old.text === undefined ? [part.text ?? ''] : old.known })),
      addPicture: (id) => amend(({ added }) => ({ added: [...added, id] })),
      removePicture: (id) => amend(({ removed }) => ({ removed: [...removed, id] })),
      know: (text) => amend(({ known }) => ({ known: [...known, cleanText(text)] })),
      takeTheirs: () => amend(() => ({ text: undefined })),
    };
  }

  return { draftOf, discard: () => drop(parts.map(keyOf)) };
}
