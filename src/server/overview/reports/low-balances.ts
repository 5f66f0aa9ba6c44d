import { sql, type RawBuilder } from 'kysely';
import { addDays } from '@shared/platform';
import { FEW_LESSONS, RENEWAL_DAYS, type LowBalance } from '@shared/overview';
import { countOf, filtered, lookUp, unscoped, type Context, type Query } from '@server/platform';
import { nameColumns } from './name-columns';
import { attendsOnPack } from './pack-renewals';
import { atCampus, type CampusChoice } from './scope';

// Raw SQL, so that a charge which a data rule hides, or another campus took, still counts as paid.
const overOpenCharges = (value: RawBuilder<number>): RawBuilder<number> =>
  unscoped`(select sum(${value}) from charge own where own."studentId" = enrolment."studentId"
    and own."classId" = enrolment."classId" and own.status = 'open')`;

const lessonsBought = overOpenCharges(sql`own."lessonNumber"`);
/** Null without a charge, which is a place still to be paid for and no renewal. */
const lessonsLeft = overOpenCharges(
  unscoped`(select "lessonsLeft" from "chargeTally" where "chargeId" = own.id)`,
);

const hasNoLaterClass = unscoped<boolean>`not exists (
  select 1 from charge renewal join class later on later.id = renewal."classId"
  where renewal."studentId" = enrolment."studentId" and renewal.status = 'open'
    and later."courseId" = class."courseId" and later."endDate" > class."endDate")`;

export function lowBalanceView(
  { db, today }: Context,
  { schoolId, atMost }: { schoolId?: CampusChoice; atMost?: number | null },
): Query<'enrolment', LowBalance & { createTime: string }> {
  const recentClasses = db
    .selectFrom('class')
    .select('id')
    .where(atCampus('class', schoolId))
    .where('endDate', '>=', addDays(today, -RENEWAL_DAYS));
  return db
    .selectFrom('enrolment')
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .select(nameColumns('enrolment', sql.ref<string>('enrolment.classId')))
    .select([
      'enrolment.id',
      'enrolment.createTime',
      'student.phone',
      'class.endDate',
      lookUp('course', 'title', 'class.courseId').as('courseName'),
      lookUp('account', 'realname', 'class.classTeacherId').as('classTeacherName'),
      lessonsBought.as('lessonNumber'),
      lessonsLeft.as('residueLessonNumber'),
    ])
    .where('enrolment.leaveTime', 'is', null)
    .where('enrolment.classId', 'in', recentClasses)
    .where(
      // In turn, so that only the few who are low are looked into.
      sql<boolean>`case when ${lessonsLeft} <= ${atMost ?? FEW_LESSONS}
        then ${hasNoLaterClass} and not ${attendsOnPack(today)} else false end`,
    );
}

export function lowBalanceCount(context: Context, schoolId?: CampusChoice): Promise<number> {
  return countOf(filtered(context.db, lowBalanceView(context, { schoolId }), []));
}
