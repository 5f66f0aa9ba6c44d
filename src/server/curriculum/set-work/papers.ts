// The papers that students have begun on a homework or an exam.
import type { AliasedExpression } from 'kysely';
import { countOf, countReferring, Refusal, type UnruledDb } from '@server/platform';

export type Work = 'lessonHomework' | 'courseExam';

export function paperCount(work: Work): AliasedExpression<number, 'paperCount'> {
  return countReferring('paper', `${work}Id`, `${work}.id`).as('paperCount');
}

export async function refuseIfBegun(
  db: UnruledDb,
  work: Work,
  id: string,
  field: string,
): Promise<void> {
  if ((await countOf(db.selectFrom('paper').where(`${work}Id`, '=', id))) > 0)
    throw Refusal.at(field, '已有学员作答，不能更换题库。请另外添加');
}
