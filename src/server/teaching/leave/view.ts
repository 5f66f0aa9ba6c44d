import { sql } from 'kysely';
import type { Absence, AbsenceState } from '@shared/teaching';
import { requireRow, unscoped, type Db, type Query } from '@server/platform';

export const ABSENCE = { table: 'absence', label: '请假记录' } as const;

export type AbsenceRow = Absence & { makeUpLessonId: string | null };

/** The states in which the student really is, or was, away. */
export const isAway = ({ state }: Absence): boolean => state !== 'lapsed' && state !== 'attended';

/** The state is derived, since lessons are moved and rolls corrected without a word to the absence. */
export function absenceView(db: Db): Query<'absence' | 'class', AbsenceRow> {
  const lessonName = sql<string>`coalesce(lesson.title, '第' || missed.number || '课')`;
  const isMadeUp = unscoped<boolean>`exists (select 1 from attendance visit
    where visit."classId" = missed."classId" and visit."studentId" = absence."studentId"
      and visit.number = missed.number and visit.mark = 'makeUp')`;
  // Whoever books lesson by lesson books another, and has nothing to make up.
  const isBooked = unscoped<boolean>`exists (select 1 from booking
    where booking."classLessonId" = missed.id and booking."studentId" = absence."studentId")`;
  // A make-up that the student did not come to can be booked again.
  const state = sql<AbsenceState>`case
    when absence."day" <> missed."day" then 'lapsed'
    when own.mark in ('present', 'late') then 'attended'
    when ${isMadeUp} then 'madeUp'
    when host.id is not null and host."rollCallTime" is null then 'booked'
    when ${isBooked} then 'single'
    else 'open' end`;
  return db
    .selectFrom('absence')
    .innerJoin('classLesson as missed', 'missed.id', 'absence.classLessonId')
    .innerJoin('class', 'class.id', 'missed.classId')
    .innerJoin('student', 'student.id', 'absence.studentId')
    .leftJoin('lesson', 'lesson.id', 'missed.lessonId')
    .leftJoin('attendance as own', (join) =>
      join.onRef('own.classLessonId', '=', 'missed.id').onRef('own.studentId', '=', 'student.id'),
    )
    .leftJoin('classLesson as host', 'host.id', 'absence.makeUpLessonId')
    .leftJoin('class as hostClass', 'hostClass.id', 'host.classId')
    .select([
      'absence.id',
      'absence.createTime',
      'absence.studentId',
      'absence.reason',
      'absence.makeUpLessonId',
      'absence.campusId as schoolId',
      'absence.day as leaveDate',
      'student.name as studentName',
      'class.id as clazzId',
      'class.name as clazzName',
      'missed.id as lessonId',
      'missed.number',
      'missed.rollCallTime',
      'hostClass.name as makeUpClazzName',
      lessonName.as('lessonName'),
      sql<string>`missed."beginTime" || ' ' || ${lessonName}`.as('leaveLessonName'),
      sql<Absence['kind']>`case own.mark when 'absent' then 'absent' else 'leave' end`.as('kind'),
      state.as('state'),
      sql<string | null>`host."day" || ' ' || host."beginTime"`.as('makeUpTime'),
    ]);
}

export function requireAbsence(db: Db, id: string): Promise<AbsenceRow> {
  return requireRow(db, absenceView(db), id, ABSENCE.label);
}

export function absencesOf(db: Db, studentId: string): Query<'absence' | 'class', AbsenceRow> {
  return absenceView(db).where('absence.studentId', '=', studentId);
}
