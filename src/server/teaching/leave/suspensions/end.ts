import { suspensionStateOn } from '@shared/teaching';
import { deleteRecords, rowsWith, updateRecord, type Context } from '@server/platform';
import { SUSPENSION } from './view';

/** For a student who leaves a class: a suspension belongs to the place, and ends with it. */
export async function endSuspensions(context: Context, enrolmentId: string): Promise<void> {
  const { db, today } = context;
  const suspensions = await rowsWith(db, 'suspension', { enrolmentId })
    .select(['id', 'firstDay', 'lastDay'])
    .execute();
  for (const { id, ...days } of suspensions) {
    const state = suspensionStateOn(days, today);
    if (state === 'planned') await deleteRecords(context, SUSPENSION, [id]);
    if (state === 'active') await updateRecord(context, SUSPENSION, { id }, { lastDay: today });
  }
}
