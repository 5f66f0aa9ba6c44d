import { sql, type RawBuilder } from 'kysely';
import { everyCampus, type Db } from '@server/platform';

/** Each student with their siblings, wherever those study. One without a family stands alone. */
export async function familiesOf(
  db: Db,
  studentIds: readonly string[],
): Promise<(studentId: string) => string[]> {
  const siblings = await everyCampus(db)
    .selectFrom('student as child')
    .innerJoin('student as sibling', 'sibling.familyId', 'child.familyId')
    .select(['child.id as childId', 'sibling.id'])
    .where('child.id', 'in', ['', ...studentIds])
    .whereRef('sibling.id', '!=', 'child.id')
    .orderBy('sibling.id')
    .execute();
  return (studentId) => [
    studentId,
    ...siblings.flatMap(({ childId, id }) => (childId === studentId ? id : [])),
  ];
}

/** The student first. */
export async function familyOf(db: Db, studentId: string): Promise<string[]> {
  return (await familiesOf(db, [studentId]))(studentId);
}

/** For a query of `student`. */
export function isSiblingOf(db: Db, studentId: string): RawBuilder<boolean> {
  const family = db
    .selectFrom('student as child')
    .select('familyId')
    .where('child.id', '=', studentId);
  return sql`(student."familyId" in ${family} and student.id <> ${studentId})`;
}
