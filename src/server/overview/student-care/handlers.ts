import type { studentCare } from '@shared/overview';
import { deleteRows, everyCampus, updateRecord, type Handlers } from '@server/platform';
import { refuseIfAnonymised, requireStudent } from '@server/students';
import { cancelComingBookings } from '@server/teaching';
import { anonymise, previewAnonymise } from './anonymise';
import { merge, previewMerge } from './merging/merge';
import { refuseIfStudying, STUDENT } from './whole-record';

export const studentCareHandlers: Handlers<typeof studentCare> = {
  async archive({ id }, context) {
    const { db, now } = context;
    const { archiveTime } = await requireStudent(db, id);
    await refuseIfStudying(context, id);
    await cancelComingBookings(context, id);
    for (const table of ['waiting', 'heldPlace'] as const)
      await deleteRows(everyCampus(db), table, { studentId: id });
    return updateRecord(context, STUDENT, { id }, { archiveTime: archiveTime ?? now });
  },

  async restore({ id }, context) {
    await requireStudent(context.db, id);
    await refuseIfAnonymised(context.unruled, id);
    return updateRecord(context, STUDENT, { id }, { archiveTime: null });
  },

  previewAnonymise,
  anonymise,
  previewMerge,
  merge,
};
