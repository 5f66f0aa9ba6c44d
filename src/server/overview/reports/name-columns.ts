import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { lookUp } from '@server/platform';

type Column<Name extends string, Value = string> = AliasedRawBuilder<Value, Name>;
type StudentColumn = Column<'schoolId' | 'schoolName' | 'studentId' | 'studentNo' | 'studentName'>;

/** What every report shows of a row with a campus and a student. */
export function studentColumns(row: string): StudentColumn[] {
  return [
    sql.ref<string>(`${row}.campusId`).as('schoolId'),
    lookUp('department', 'name', `${row}.campusId`).as('schoolName'),
    sql.ref<string>(`${row}.studentId`).as('studentId'),
    lookUp('student', 'no', `${row}.studentId`).as('studentNo'),
    lookUp('student', 'name', `${row}.studentId`).as('studentName'),
  ];
}

/** The same with its class. A pack or a card has its `ownName` in place of one, and credit nothing. */
export function nameColumns<ClassId extends string | null>(
  row: string,
  classId: RawBuilder<ClassId>,
  ownName: RawBuilder<unknown> = sql`null`,
): (StudentColumn | Column<'classId' | 'className', ClassId>)[] {
  return [
    ...studentColumns(row),
    classId.as('classId'),
    sql<ClassId>`coalesce(${lookUp('class', 'name', classId)}, ${ownName})`.as('className'),
  ];
}
