import type { lessonFeedback } from '@shared/family';
import { mapPage, paginate, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { withClock } from '@server/teaching';
import { TEACHER_ID } from '@server/desk';
import { openForStaff, storePicture } from './pictures';
import { saveFeedback, withdrawFeedback } from './save';
import { mayWriteOf, sheetOf } from './sheet';
import { isEmpty, lessonsWithFeedback, partsOf } from './view';

export const feedbackHandlers: Handlers<typeof lessonFeedback> = {
  async list({ classId, studentId, ...paging }, context) {
    const { db } = context;
    if (studentId) await requireStudent(db, studentId);
    const view = lessonsWithFeedback(db, { classId, studentId }).select(TEACHER_ID.as('taughtBy'));
    const sort = { field: 'startDateTime', order: 'desc' } as const;
    const page = await paginate(db, view, { ...paging, sort });
    const lessonIds = page.records.map(({ id }) => id);
    const parts = (await partsOf(context, lessonIds, studentId)).filter((part) => !isEmpty(part));
    return mapPage(page, (lesson) => ({
      ...withClock(lesson),
      parts: parts.filter(({ lessonId }) => lessonId === lesson.id),
      canChange: mayWriteOf(context, lesson.taughtBy),
    }));
  },

  sheet: sheetOf,
  picture: openForStaff,
  upload: { job: ({ file }, job) => storePicture(file, job) },
  save: saveFeedback,
  withdraw: withdrawFeedback,
};
