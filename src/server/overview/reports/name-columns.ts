import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { lookUp } from '@server/platform';

type Column<Name extends string, Value = string> = AliasedRawBuilder<Value, Name>;

/** What every report shows of a row with a campus and a student. Credit has no class. */
export function nameColumns<ClassId extends string | null>(
  row: string,
  classId: RawBuilder<ClassId>,
): [
  Column<'schoolId'>,
  Column<'schoolName'>,
  Column<'studentId'>,
  Column<'studentNo'>,
  Column<'studentName'>,
  Column<'classId', ClassId>,
  Column<'className', ClassId>,
] {
  return [
    sql.ref<string>(`${row}.campusId`).as('schoolId'),
    lookUp('department', 'name', `${row}.campusId`).as('schoolName'),
    sql.ref<string>(`${row}.studentId`).as('studentId'),
    lookUp('student', 'no', `${row}.studentId`).as('studentNo'),
    lookUp('student', 'name', `${row}.studentId`).as('studentName'),
    classId.as('classId'),
    lookUp('class', 'name', classId).$castTo<ClassId>().as('className'),
  ];
}
