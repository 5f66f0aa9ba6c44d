import {
  anyTable,
  everyCampus,
  factsOf,
  Refusal,
  requireRow,
  worksAt,
  type Context,
  type Tables,
} from '@server/platform';
import { places } from '@server/teaching';
import { allBelongings } from './belongings';

export const STUDENT = { table: 'student', label: '学员' } as const;

export type StudentRecord = Tables['student'];

/** For a change to all that a student has: the caller must work wherever any of it is kept. */
export async function requireWholeRecord(
  { db, caller }: Context,
  id: string,
): Promise<StudentRecord> {
  const student = await requireRow(db, db.selectFrom('student').selectAll(), id, STUDENT.label);
  const campusIds = [student.campusId];
  for (const [table] of allBelongings().filter(([name]) => factsOf(name).owner === 'campus')) {
    const rows = await anyTable(everyCampus(db))
      .selectFrom(table)
      .select('campusId')
      .distinct()
      .where('studentId', '=', id)
      .execute();
    campusIds.push(...rows.flatMap(({ campusId }) => campusId ?? []));
  }
  if (!campusIds.every((campusId) => worksAt(caller, campusId)))
    throw new Refusal(`${student.name}（${student.no}）在其他校区也有记录，请总部办理`);
  return student;
}

/** Another campus's class counts too, but is not named. */
export async function refuseIfStudying({ db, caller, today }: Context, id: string): Promise<void> {
  const running = await places(everyCampus(db))
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select(['class.name', 'class.campusId'])
    .where('enrolment.studentId', '=', id)
    .where('class.endDate', '>=', today)
    .orderBy('class.id')
    .executeTakeFirst();
  if (!running) return;
  const where = worksAt(caller, running.campusId) ? `“${running.name}”` : '其他校区的班级';
  throw new Refusal(`该学员还在${where}，请先退班，或等结课后再办理`);
}
