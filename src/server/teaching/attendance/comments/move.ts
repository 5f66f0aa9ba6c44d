import type { Db } from '@server/platform';

/** Those filed under the student's own campus go where the student goes. A visited campus keeps its own. */
export async function moveComments(
  db: Db,
  studentId: string,
  from: string,
  to: string,
): Promise<void> {
  await db
    .updateTable('comment')
    .set({ campusId: to })
    .where('studentId', '=', studentId)
    .where('campusId', '=', from)
    .execute();
}
