import { rowsWith, type Query } from '@server/platform';
import { handInTimeAt, type Answer, type Moment } from './view';

/** 错题: what a student got wrong on the papers that are handed in. */
export function wrongAnswersOf(
  { db, now }: Moment,
  studentId: string,
): Query<'answer' | 'paper', Answer> {
  return db
    .selectFrom('answer')
    .innerJoin('paper', 'paper.id', 'answer.paperId')
    .selectAll('answer')
    .where('paper.studentId', '=', studentId)
    .where('answer.isRight', '=', 0)
    .where(handInTimeAt(now), 'is not', null);
}

/** Two records that were merged may both have earned a lesson's petals, which count once. */
export function petalsOf(
  { db }: Moment,
  studentId: string,
): Promise<{ lessonId: string; petal: number }[]> {
  return rowsWith(db, 'reward', { studentId })
    .select(({ fn }) => ['lessonId', fn.max('petal').as('petal')])
    .groupBy('lessonId')
    .execute();
}

/** A lesson's petals are earned once, with the first of its homework to be handed in. */
export async function earnPetals(
  moment: Moment,
  studentId: string,
  lessonHomeworkId: string,
): Promise<void> {
  const { db } = moment;
  const lesson = await db
    .selectFrom('lessonHomework')
    .innerJoin('lesson', 'lesson.id', 'lessonHomework.lessonId')
    .select(['lessonId', 'petal'])
    .where('lessonHomework.id', '=', lessonHomeworkId)
    .executeTakeFirstOrThrow();
  const earned = await petalsOf(moment, studentId);
  if (lesson.petal > 0 && !earned.some(({ lessonId }) => lessonId === lesson.lessonId))
    await db
      .insertInto('reward')
      .values({ studentId, ...lesson })
      .execute();
}
