// Neither is stored, so both go when a paper does.
import type { Query } from '../db/paginate';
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

/** A lesson's petals are earned once, with the first of its homework to be handed in. */
export function petalsOf(
  { db }: Moment,
  studentId: string,
): Promise<{ lessonId: string; courseId: string; petal: number }[]> {
  return db
    .selectFrom('paper')
    .innerJoin('lessonHomework', 'lessonHomework.id', 'paper.lessonHomeworkId')
    .innerJoin('lesson', 'lesson.id', 'lessonHomework.lessonId')
    .select(['lesson.id as lessonId', 'lesson.courseId', 'lesson.petal'])
    .distinct()
    .where('paper.studentId', '=', studentId)
    .where('paper.handInTime', 'is not', null)
    .execute();
}
