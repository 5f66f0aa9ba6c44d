import type { Db, Tables } from '../db/tables';

export type Stay = Pick<Tables['enrolment'], 'classId' | 'studentId' | 'createTime' | 'leaveTime'>;

export const STAY_COLUMNS = [
  'enrolment.classId',
  'enrolment.studentId',
  'enrolment.createTime',
  'enrolment.leaveTime',
] as const;

/** An enrolment covers the lessons of its class that start while it lasts. */
export function covers(stay: Stay, lesson: { clazzId: string; startDateTime: string }): boolean {
  const { clazzId, startDateTime } = lesson;
  const hasLeft = stay.leaveTime !== null && stay.leaveTime <= startDateTime;
  return stay.classId === clazzId && stay.createTime <= startDateTime && !hasLeft;
}

export function staysOf(db: Db, studentId: string): Promise<Stay[]> {
  return db
    .selectFrom('enrolment')
    .select(STAY_COLUMNS)
    .where('studentId', '=', studentId)
    .execute();
}
