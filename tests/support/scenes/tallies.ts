import { sql } from 'kysely';
import { expect } from 'vitest';
import type { Db } from '@server/platform';
import { chargeView, withBalance } from '@server/money';

/** What the triggers keep, and what it should be the sum of. */
const DEFINITIONS = {
  visit: `select distinct enrolment."campusId", "studentId" from enrolment
    join student on student.id = "studentId" where student."campusId" <> enrolment."campusId"`,
  postingDay: `select "campusId", "businessDay", kind, coalesce("otherCampusId", ''), sum(amount)
    from posting group by 1, 2, 3, 4`,
  lessonUseDay: `select "campusId", "businessDay", sum(lessons), sum(amount)
    from "lessonUse" group by 1, 2`,
};

export async function expectTalliesRight(db: Db) {
  for (const [table, definition] of Object.entries(DEFINITIONS)) {
    const kept = `select * from "${table}"`;
    for (const difference of [`${kept} except ${definition}`, `${definition} except ${kept}`])
      expect((await sql.raw(difference).execute(db)).rows, table).toEqual([]);
  }

  const charges = await chargeView(db)
    .leftJoin('chargeTally', 'chargeTally.chargeId', 'charge.id')
    .select(['held', 'arrears', 'lessonsLeft'])
    .execute();
  const wrong = charges.filter((row) => {
    const { arrearsAmount, residueAmount, owedAmount } = withBalance(row);
    return (
      Math.max(0, row.arrears!) !== arrearsAmount ||
      row.held !== Math.max(0, residueAmount) - owedAmount ||
      row.lessonsLeft !== row.lessonNumber - row.pastLessonNumber
    );
  });
  expect(wrong).toEqual([]);
}
