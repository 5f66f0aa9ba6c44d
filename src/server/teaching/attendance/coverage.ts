import { timestampOf } from '@shared/platform';
import { includesDay, spanOf, type DaysOff, type LessonTime } from '@shared/teaching';
import type { Db, Tables } from '@server/platform';

export type Stay = Pick<
  Tables['enrolment'],
  'classId' | 'studentId' | 'createTime' | 'leaveTime'
> & {
  suspensions: DaysOff[];
};

type Lesson = LessonTime & { clazzId: string };

const GRACE_MS = 30 * 60_000;

/** Families often enrol, or change class, at the desk just as the lesson is beginning. */
export function cutOffOf(lesson: LessonTime): string {
  const { startMs, endMs } = spanOf(lesson);
  return timestampOf(startMs + Math.min(GRACE_MS, (endMs - startMs) / 2));
}

/** An enrolment holds a place at the lessons of its class whose cut-off falls while it lasts. */
export function isEnrolledFor(stay: Stay, lesson: Lesson): boolean {
  if (stay.classId !== lesson.clazzId) return false;
  const cutOff = cutOffOf(lesson);
  return stay.createTime <= cutOff && (stay.leaveTime === null || cutOff < stay.leaveTime);
}

export function isSuspendedOn({ suspensions }: Stay, day: string): boolean {
  return suspensions.some((days) => includesDay(days, day));
}

/** Whether the student is due at the lesson. */
export function covers(stay: Stay, lesson: Lesson): boolean {
  return isEnrolledFor(stay, lesson) && !isSuspendedOn(stay, lesson.startDate);
}

async function staysBy(
  db: Db,
  column: 'studentId' | 'classId',
  ids: readonly string[],
): Promise<Stay[]> {
  if (ids.length === 0) return [];
  const enrolments = await db
    .selectFrom('enrolment')
    .select(['id', 'classId', 'studentId', 'createTime', 'leaveTime'])
    .where(column, 'in', ids)
    .execute();
  const suspensions = await db
    .selectFrom('suspension')
    .select(['enrolmentId', 'firstDay', 'lastDay'])
    .where(column, 'in', ids)
    .execute();
  return enrolments.map(({ id, ...stay }) => ({
    ...stay,
    suspensions: suspensions.filter(({ enrolmentId }) => enrolmentId === id),
  }));
}

export function staysOf(db: Db, studentId: string): Promise<Stay[]> {
  return staysBy(db, 'studentId', [studentId]);
}

export function staysIn(db: Db, ...classIds: string[]): Promise<Stay[]> {
  return staysBy(db, 'classId', [...new Set(classIds)]);
}
