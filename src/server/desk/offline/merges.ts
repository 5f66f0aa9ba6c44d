import { isMissed } from '@shared/teaching';
import type { Deed } from '@shared/desk';
import { findRows, type Db } from '@server/platform';

/** A child may have been merged into another record since the desk took its copy. */
export async function afterMerges(db: Db, deed: Deed): Promise<Deed> {
  if (deed.kind === 'lead' || deed.kind === 'trial') return deed;
  const named = deed.kind === 'roll' ? deed.marks : [deed];
  const ids = named.flatMap(({ studentId }) => studentId ?? []);
  const merges = await findRows(db, 'mergedStudent', { id: ids });
  const [first] = merges;
  if (!first) return deed;
  if (deed.kind !== 'roll') return { ...deed, studentId: first.studentId };
  const marks = deed.marks
    .map((one) => ({
      ...one,
      studentId: merges.find(({ id }) => id === one.studentId)?.studentId ?? one.studentId,
    }))
    // Where both records were on the roll the first mark counts, and the child was there if either was.
    .toSorted((one, other) => Number(isMissed(one.mark)) - Number(isMissed(other.mark)));
  return { ...deed, marks };
}
