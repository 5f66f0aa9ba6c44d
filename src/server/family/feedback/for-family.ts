import type { familyFeedback } from '@shared/family';
import { hasRow, requireChild, type FamilyContext, type Handlers } from '@server/platform';
import { withheldAmong } from './consent';
import { openPicture, partShowing } from './pictures';
import { lessonsWithFeedback, partsOf } from './view';

const LESSONS_A_PAGE = 5;

async function isForFamily(context: FamilyContext, pictureId: string): Promise<boolean> {
  const { db, family } = context;
  const part = await partShowing(db, pictureId);
  if (!part) return false;
  const { lessonId } = part;
  if (!part.studentId && (await withheldAmong(context, [{ id: pictureId, lessonId }])).size > 0)
    return false;
  for (const { id: studentId } of family.children) {
    const isAddressed = studentId === (part.studentId ?? studentId);
    if (isAddressed && (await hasRow(db, 'attendance', { classLessonId: lessonId, studentId })))
      return true;
  }
  return false;
}

export const familyFeedbackHandlers: Handlers<typeof familyFeedback> = {
  async feedback({ studentId, pageNo }, context) {
    const { id: childId } = requireChild(context, studentId);
    const read = await lessonsWithFeedback(context.db, { studentId: childId })
      .orderBy('classLesson.day', 'desc')
      .orderBy('classLesson.beginTime', 'desc')
      .orderBy('classLesson.id')
      .limit(LESSONS_A_PAGE + 1)
      .offset((pageNo - 1) * LESSONS_A_PAGE)
      .execute();
    const lessons = read.slice(0, LESSONS_A_PAGE);
    const lessonIds = lessons.map(({ id }) => id);
    const parts = (await partsOf(context, lessonIds, childId))
      .map((part) => ({
        ...part,
        isOwn: part.studentId !== null,
        pictureIds: part.pictures.flatMap(({ id, isWithheld }) => (isWithheld ? [] : id)),
      }))
      .filter(({ text, pictureIds }) => text ?? pictureIds.length > 0);
    return {
      lessons: lessons
        .map((one) => ({ ...one, parts: parts.filter(({ lessonId }) => lessonId === one.id) }))
        .filter((lesson) => lesson.parts.length > 0),
      hasMore: read.length > LESSONS_A_PAGE,
    };
  },

  async feedbackPicture({ linkId, pictureId }, context) {
    const maySee = linkId === context.family.linkId && (await isForFamily(context, pictureId));
    return openPicture(context, pictureId, maySee);
  },
};
