import { sql } from 'kysely';
import { PERIOD_MINUTES } from '@shared/money';
import { NO_TEACHER, type TaughtLesson, type TeacherHours } from '@shared/overview';
import {
  addUp,
  nameMatches,
  sumAs,
  unscoped,
  type Context,
  type Keyword,
  type Query,
} from '@server/platform';
import { within, type Scope } from './scope';

const COUNTS = ['heldLessons', 'minutes', 'attendances', 'pendingLessons'] as const;

const lessonTime = sql<string>`"classLesson"."day" || ' ' || "classLesson"."beginTime" || ':00'`;

/** Lessons that have begun, each under whoever was down to teach it, a stand-in included. */
export function taughtView(
  { db, now }: Context,
  scope: Scope,
): Query<'classLesson', TaughtLesson & { createTime: string }> {
  return db
    .selectFrom('classLesson')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .innerJoin('department', 'department.id', 'classLesson.campusId')
    .leftJoin('account', 'account.id', 'classLesson.teacherId')
    .select([
      'classLesson.id',
      'classLesson.number',
      'classLesson.minutes',
      'department.id as schoolId',
      'department.name as schoolName',
      'class.id as classId',
      'class.name as className',
      lessonTime.as('lessonTime'),
      lessonTime.as('createTime'),
      sql<string>`coalesce(account.id, ${NO_TEACHER})`.as('teacherId'),
      sql<string>`coalesce(account.realname, '未指定教师')`.as('teacherName'),
      sql<TaughtLesson['state']>`case when "rollCallTime" is null then 'pending'
        else 'held' end`.as('state'),
      unscoped<number>`(select count(*) from attendance where "classLessonId" = "classLesson".id
        and mark in ('present', 'late', 'makeUp'))`.as('attendances'),
    ])
    .where(within('classLesson', scope, 'day'))
    .where((eb) => eb('rollCallTime', 'is not', null).or(lessonTime, '<=', now));
}

function withHours<Row extends { minutes: number }>(row: Row): Row & { hours: number } {
  return { ...row, hours: Math.round((row.minutes * 100) / PERIOD_MINUTES) / 100 };
}

/** One row for each teacher and campus, the busiest first. */
export async function teacherHours(
  context: Context,
  scope: Scope,
  keyword: Keyword,
): Promise<{ rows: TeacherHours[]; sums: Pick<TeacherHours, (typeof COUNTS)[number] | 'hours'> }> {
  const keys = ['teacherId', 'schoolId', 'teacherName', 'schoolName'] as const;
  const lessons = taughtView(context, scope).where(nameMatches('account.realname', keyword));
  const rows = await context.db
    .selectFrom(lessons.as('taught'))
    .select(keys)
    .select([
      sql<string>`"teacherId" || ':' || "schoolId"`.as('id'),
      sumAs('heldLessons', sql`case state when 'held' then 1 end`),
      sumAs('minutes', sql`case state when 'held' then minutes end`),
      sumAs('attendances'),
      sumAs('pendingLessons', sql`case state when 'pending' then 1 end`),
    ])
    .groupBy(keys)
    .orderBy('minutes', 'desc')
    .orderBy('id')
    .execute();
  return { rows: rows.map(withHours), sums: withHours(addUp(rows, COUNTS)) };
}
