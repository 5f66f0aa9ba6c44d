import { sql, type RawBuilder } from 'kysely';
import { addDays, firstOfMonth, monthOf, sum } from '@shared/platform';
import { FUNNEL_DAYS } from '@shared/desk';
import type { CampusFigures, home } from '@shared/overview';
import {
  can,
  countAs,
  EVERY_ROW,
  isUnderRules,
  lookUp,
  type Context,
  type Db,
  type Parsed,
  type Produced,
} from '@server/platform';
import { places } from '@server/teaching';
import { countFunnel } from '@server/desk';
import { financeReport, incomeByMonth } from '../reports/finance';
import { monthsOf, within, type Scope } from '../reports/scope';

const EARLIER_MONTHS = 5;

type CampusCount = { campusId: string; count: number };

const ofVisibleClasses = (db: Db): RawBuilder<boolean> =>
  isUnderRules(db) ? sql`"classId" in ${db.selectFrom('class').select('id')}` : EVERY_ROW;

/** Places taken, by campus. Changing class is no new enrolment. */
async function countEnrolments(db: Db, scope: Scope): Promise<CampusCount[]> {
  const times = { ...scope, to: `${scope.to} 23:59:59` };
  const taken = await db
    .selectFrom('enrolment')
    .select(['campusId', countAs('count')])
    .where(within('enrolment', times, 'createTime'))
    .where(ofVisibleClasses(db))
    .groupBy('campusId')
    .execute();
  // Read apart, since leaving each one out above would mean reading every row instead of an index.
  const changes = db
    .selectFrom('enrolment')
    .select('nextEnrolmentId')
    .where('leaveTime', '>=', scope.from);
  const changed = await db
    .selectFrom('enrolment')
    .select(['campusId', 'createTime'])
    .where('id', 'in', changes)
    .where(ofVisibleClasses(db))
    .execute();
  const meanwhile = changed.filter(
    ({ createTime }) => createTime >= times.from && createTime <= times.to,
  );
  return taken.map(({ campusId, count }) => ({
    campusId,
    count: count - meanwhile.filter((change) => change.campusId === campusId).length,
  }));
}

/** Those in a class that has not finished, or booked for a lesson to come. */
function countStudents({ db, today }: Context): Promise<CampusCount[]> {
  const members = places(db)
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select(['class.campusId', 'enrolment.studentId'])
    .where('class.endDate', '>=', today);
  const booked = db
    .selectFrom('booking')
    .select(['campusId', 'studentId'])
    .where(lookUp('classLesson', 'day', 'booking.classLessonId'), '>=', today);
  return db
    .selectFrom(members.union(booked).as('pupil'))
    .select(['campusId', countAs('count')])
    .groupBy('campusId')
    .execute();
}

async function sideBySide(context: Context): Promise<CampusFigures[]> {
  const { db, today } = context;
  const { rows } = await financeReport(context, monthOf(today), 'campus');
  const enrolments = await countEnrolments(db, monthOf(today));
  const students = await countStudents(context);
  return rows.map((row) => {
    const countIn = (counts: CampusCount[]): number =>
      counts.find(({ campusId }) => campusId === row.schoolId)?.count ?? 0;
    return {
      ...row,
      schoolName: row.schoolName ?? '',
      enrolments: countIn(enrolments),
      students: countIn(students),
    };
  });
}

async function enrolmentsByMonth(
  db: Db,
  scope: Scope,
): Promise<{ month: string; count: number }[]> {
  const months = [];
  for (const month of monthsOf(scope)) {
    const counts = await countEnrolments(db, { ...scope, ...month });
    months.push({ month: month.from.slice(0, 7), count: sum(counts.map(({ count }) => count)) });
  }
  return months;
}

export async function trendsOf(
  { schoolId }: Parsed<typeof home.trends>,
  context: Context,
): Promise<Produced<typeof home.trends>> {
  const { db, caller, today } = context;
  let from = firstOfMonth(today);
  for (let back = 0; back < EARLIER_MONTHS; back++) from = firstOfMonth(addDays(from, -1));
  const scope = { ...monthOf(today), from, schoolId };
  const funnelFrom = addDays(today, -FUNNEL_DAYS);
  const seesFinance = can(caller, 'report:finance');
  const hasSeveral = caller.isHeadOffice || caller.campusIds.length > 1;
  return {
    income: seesFinance ? await incomeByMonth(db, scope) : null,
    enrolments: can(caller, 'student:list') ? await enrolmentsByMonth(db, scope) : null,
    funnel: can(caller, 'lead:funnel')
      ? await countFunnel(db, { schoolId, createTime_begin: funnelFrom })
      : null,
    campuses: seesFinance && hasSeveral ? await sideBySide(context) : null,
  };
}
