import { hasRow, Refusal, type Db } from '@server/platform';

/** Deleting a lesson must not quietly clear students' work, or change when an exam opens. */
export async function refuseIfWorkIsSet(
  db: Db,
  { id, title }: { id: string; title: string },
): Promise<void> {
  if (await hasRow(db, 'lessonHomework', { lessonId: id }))
    throw new Refusal(`“${title}”还有作业，请先在课节详情里移除`);
  if (await hasRow(db, 'courseExamLesson', { lessonId: id }))
    throw new Refusal(`有考试关联了“${title}”，请先在课程的“考试”里取消关联`);
}
