// The papers that students have begun on a homework or an exam.
import { sql, type AliasedExpression } from 'kysely';
import { countAs, countOf, Refusal, type Db, type UnruledDb } from '@server/platform';

export type Work = 'lessonHomework' | 'courseExam';

export function paperCount(db: Db, work: Work): AliasedExpression<number, 'paperCount'> {
  return db
    .selectFrom('paper')
    .select(countAs('count'))
    .where(`paper.${work}Id`, '=', sql.ref<string>(`${work}.id`))
    .$asScalar()
    .$notNull()
    .as('paperCount');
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
