import { groupedBy } from '@shared/platform';
import type { FeedbackPart } from '@shared/family';
import { findRows, rowsWith, type Db, type PublicContext } from '@server/platform';
import { classLessonView } from '@server/teaching';
import { withheldAmong } from './consent';

export const FEEDBACK = { table: 'feedback', label: '课后反馈' } as const;

export type StoredPart = FeedbackPart & { id: string; lessonId: string };

export const isEmpty = ({ text, pictures }: FeedbackPart): boolean =>
  !text && pictures.length === 0;

/** The class's part before the children's. With `studentId`, no other child's. Empty ones too. */
export async function partsOf(
  context: Pick<PublicContext, 'db' | 'today'>,
  lessonIds: readonly string[],
  studentId?: string | null,
): Promise<StoredPart[]> {
  const { db } = context;
  let rows = rowsWith(db, 'feedback', { classLessonId: lessonIds })
    .leftJoin('student', 'student.id', 'feedback.studentId')
    .select(['feedback.id', 'feedback.version', 'classLessonId as lessonId', 'studentId'])
    .select(['text', 'teacherName', 'student.name as studentName'])
    .orderBy((eb) => eb.fn.coalesce('student.pinyin', eb.val('')))
    .orderBy('feedback.id');
  if (studentId)
    rows = rows.where((eb) => eb('studentId', 'is', null).or('studentId', '=', studentId));
  const parts = await rows.execute();

  const files = await findRows(db, 'file', { feedbackId: parts.map(({ id }) => id) }, [
    'id',
    'feedbackId',
  ]);
  const filesByPart = groupedBy(files, ({ feedbackId }) => feedbackId);
  const idsOf = (partId: string): string[] =>
    (filesByPart.get(partId) ?? []).map(({ id }) => id).toSorted();
  const withheld = await withheldAmong(
    context,
    parts
      .filter((part) => !part.studentId)
      .flatMap(({ id: partId, lessonId }) => idsOf(partId).map((id) => ({ id, lessonId }))),
  );
  return parts.map((part) => ({
    ...part,
    pictures: idsOf(part.id).map((id) => ({ id, isWithheld: withheld.has(id) })),
  }));
}

/** Those with a part that says or shows something: of a class, or for a child's family, or any. */
export function lessonsWithFeedback(
  db: Db,
  { classId, studentId }: { classId?: string | null; studentId?: string | null },
): ReturnType<typeof classLessonView> {
  let sent = db
    .selectFrom('feedback')
    .select('feedback.classLessonId')
    .where((eb) =>
      eb('text', 'is not', null).or(
        eb.exists(
          eb.selectFrom('file').select('file.id').whereRef('feedbackId', '=', 'feedback.id'),
        ),
      ),
    );
  if (classId) sent = sent.where('feedback.classId', '=', classId);
  if (studentId)
    sent = sent
      .where((eb) => eb('feedback.studentId', 'is', null).or('feedback.studentId', '=', studentId))
      .where(
        'feedback.classLessonId',
        'in',
        rowsWith(db, 'attendance', { studentId }).select('attendance.classLessonId'),
      );
  return classLessonView(db).where('classLesson.id', 'in', sent);
}
