import { sql } from 'kysely';
import { expect } from 'vitest';
import { usedAmountOf } from '@shared/money';
import { sumAs, type Db } from '@server/platform';
import { chargeView } from '@server/money';

/** What the triggers keep, and what it should be the sum of. */
const DEFINITIONS = {
  visit: `select tie."campusId", "studentId" from (select "campusId", "studentId" from enrolment
      union select "campusId", "studentId" from booking
      union select "campusId", "studentId" from charge where "enrolmentId" is null) as tie
    join student on student.id = "studentId" where student."campusId" <> tie."campusId"`,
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

  const charges = await chargeView(db).execute();
  const ledger = await db
    .selectFrom('lessonUse')
    .select(['chargeId', sumAs('size')])
    .groupBy('chargeId')
    .execute();
  const lessonsUsed = new Map(ledger.map(({ chargeId, size }) => [chargeId, size]));
  const wrong = charges.filter((row) => {
    const used = lessonsUsed.get(row.id) ?? 0;
    const gone = row.deductAmount + row.forfeitedAmount + row.refundedAmount + row.carriedOutAmount;
    const held = row.practicalAmount + row.writtenOffAmount - usedAmountOf(row, used) - gone;
    const toCome = usedAmountOf(row, used + row.leftSize) - usedAmountOf(row, used);
    const arrears = toCome - held;
    return (
      row.usedSize !== used ||
      row.courseRemoveAmount !== usedAmountOf(row, used) ||
      row.heldAmount !== held ||
      row.arrearsAmount !== Math.max(0, arrears)
    );
  });
  expect(wrong).toEqual([]);
}
