import { spanOf, type LessonTime } from '@shared/rules/lesson-time';
import { timestampOf } from '@shared/time';
import type { Db, Tables } from '../db/tables';

export type Stay = Pick<Tables['enrolment'], 'classId' | 'studentId' | 'createTime' | 'leaveTime'>;

export const STAY_COLUMNS = [
  'enrolment.classId',
  'enrolment.studentId',
  'enrolment.createTime',
  'enrolment.leaveTime',
] as const;

const GRACE_MS = 30 * 60_000;

/** Families often enrol, or change class, at the desk just as the lesson is beginning. */
export function cutOffOf(lesson: LessonTime): string {
  const { startMs, endMs } = spanOf(lesson);
  return timestampOf(startMs + Math.min(GRACE_MS, (endMs - startMs) / 2));
}

/** An enrolment covers the lessons of its class whose cut-off falls while it lasts. */
export function covers(stay: Stay, lesson: LessonTime & { clazzId: string }): boolean {
  if (stay.classId !== lesson.clazzId) return false;
  const cutOff = cutOffOf(lesson);
  return stay.createTime <= cutOff && (stay.leaveTime === null || cutOff < stay.leaveTime);
}

export function staysOf(db: Db, studentId: string): Promise<Stay[]> {
  return db
    .selectFrom('enrolment')
    .select(STAY_COLUMNS)
    .where('studentId', '=', studentId)
    .execute();
}
