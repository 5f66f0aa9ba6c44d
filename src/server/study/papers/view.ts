// A paper's state is never stored, so an exam ends on time whether or not anybody comes back to it.
import { sql, type RawBuilder } from 'kysely';
import { PaperState } from '@shared/curriculum';
import { rowsWith, unscoped, type Db, type Query, type Tables } from '@server/platform';
import type { QuestionColumns } from '../manifest/tables/papers';

export const PAPER = { table: 'paper', label: '答卷' } as const;

export type Paper = Tables['paper'] & { state: number };
export type Answer = Tables['answer'];

export interface Moment {
  db: Db;
  now: string;
}

export function handInTimeAt(now: string): RawBuilder<string | null> {
  return sql`coalesce(paper."handInTime", case when paper.deadline <= ${now} then paper.deadline end)`;
}

export function stateAt(now: string): RawBuilder<number> {
  return unscoped`case
    when ${handInTimeAt(now)} is null then ${sql.lit(PaperState.answering)}
    when exists (select 1 from answer where "paperId" = paper.id and "isRight" is null)
      then ${sql.lit(PaperState.waiting)}
    else ${sql.lit(PaperState.marked)} end`;
}

/** Papers as they stand now: an exam whose time has run out was handed in at its deadline. */
export function paperView({ db, now }: Moment): Query<'paper', Paper> {
  return db
    .selectFrom('paper')
    .select([
      'paper.id',
      'paper.version',
      'paper.createBy',
      'paper.createTime',
      'paper.updateBy',
      'paper.updateTime',
      'paper.campusId',
      'paper.studentId',
      'paper.classId',
      'paper.lessonHomeworkId',
      'paper.courseExamId',
      'paper.deadline',
      'paper.markTime',
      'paper.markerId',
      'paper.annotation',
      handInTimeAt(now).as('handInTime'),
      stateAt(now).as('state'),
    ]);
}

/** With the right answers, whatever the paper's state. */
export function answersOf(db: Db, paperId: string): Promise<Answer[]> {
  return rowsWith(db, 'answer', { paperId }).selectAll().orderBy('number').execute();
}

export function optionsOf({ optionsJson }: Pick<QuestionColumns, 'optionsJson'>): string[] {
  return JSON.parse(optionsJson) as string[];
}
