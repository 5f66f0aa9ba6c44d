// What merging and anonymising a child do to feedback. `db` must have every campus of the child's.
import { deleteRows, rowsWith, updateRows, type Db, type Tables } from '@server/platform';
import { IN_THE_ROOM } from './consent';

type Picture = Pick<Tables['file'], 'id' | 'storedAs'> & { isOwn: boolean };

/** The child's own, and those of the whole class that the child was not kept out of. */
export async function picturesOfChild(db: Db, studentId: string): Promise<Picture[]> {
  const sat = rowsWith(db, 'attendance', { studentId, mark: IN_THE_ROOM }).select('classLessonId');
  // Once a roll has been withdrawn, any member of the class may have been there.
  const uncalled = db
    .selectFrom('classLesson')
    .select('id')
    .where('rollCallTime', 'is', null)
    .where('classId', 'in', rowsWith(db, 'enrolment', { studentId }).select('classId'));
  const pictures = await db
    .selectFrom('feedback')
    .innerJoin('file', 'file.feedbackId', 'feedback.id')
    .select(['file.id', 'storedAs', 'feedback.studentId'])
    .where((eb) =>
      eb('feedback.studentId', '=', studentId).or(
        eb('feedback.studentId', 'is', null).and(
          eb('classLessonId', 'in', sat).or('classLessonId', 'in', uncalled),
        ),
      ),
    )
    .where('file.id', 'not in', rowsWith(db, 'keptOut', { studentId }).select('fileId'))
    .execute();
  return pictures.map((picture) => ({ ...picture, isOwn: picture.studentId !== null }));
}

/** Two records of one child had a part each at one lesson. The first takes all of the second's. */
export async function joinParts(
  db: Db,
  stays: Tables['feedback'],
  goes: Tables['feedback'],
): Promise<void> {
  const text = [...new Set([stays.text, goes.text])].filter(Boolean).join('\n') || null;
  await updateRows(db, 'feedback', { id: stays.id }, { text, version: stays.version + 1 });
  await updateRows(db, 'file', { feedbackId: goes.id }, { feedbackId: stays.id });
  await deleteRows(db, 'feedback', { id: goes.id });
}
