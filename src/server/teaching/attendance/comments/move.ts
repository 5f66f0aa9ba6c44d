import { updateRows, type Db } from '@server/platform';

/** Those filed under the student's own campus go where the student goes. A visited campus keeps its own. */
export async function moveComments(
  db: Db,
  studentId: string,
  from: string,
  to: string,
): Promise<void> {
  await updateRows(db, 'comment', { studentId, campusId: from }, { campusId: to });
}
