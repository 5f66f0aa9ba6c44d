import { sql } from 'kysely';
import type { CampusFigures, home } from '@shared/contract/home';
import { FUNNEL_DAYS } from '@shared/contract/leads';
import { sum } from '@shared/rules/money';
import { firstOfMonth, monthOf } from '@shared/rules/period';
import { addDays } from '@shared/time';
import { can } from '../access/caller';
import type { Db } from '../db/tables';
import { places } from '../enrolments/places';
import type { Context, Parsed, Produced } from '../http/handler';
import { countFunnel } from '../leads/funnel';
import { financeReport, incomeByMonth } from '../reports/finance';
import { atCampus, monthsOf, type Scope } from '../reports/scope';

const EARLIER_MONTHS = 5;

/** Places taken, by campus and month. Changing class is no new enrolment. */
function countEnrolments(
  db: Db,
  { from, schoolId }: Scope,
): Promise<{ campusId: string; month: string; count: number }[]> {
  const changes = db
    .selectFrom('enrolment')
    .select('nextEnrolmentId')
    .where('leaveTime', '>=', from)
    .where('nextEnrolmentId', 'is not', null);
  return db
    .selectFrom('enrolment')
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select([
      'enrolment.campusId',
      sql<string>`substr(enrolment."createTime", 1, 7)`.as('month'),
      sql<number>`count(*)`.as('count'),
    ])
    .where('enrolment.createTime', '>=', from)
    .where('enrolment.id', 'not in', changes)
    .where(atCampus('enrolment', schoolId))
    .groupBy(['enrolment.campusId', 'month'])
    .execute();
}

async function sideBySide(context: Context): Promise<CampusFigures[]> {
  const { db, today } = context;
  const { rows } = await financeReport(context, monthOf(today), 'campus');
  const enrolments = await countEnrolments(db, monthOf(today));
  const students = await places(db)
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select(['enrolment.campusId', sql<number>`count(distinct "studentId")`.as('count')])
    .where('class.endDate', '>=', today)
    .groupBy('enrolment.campusId')
    .execute();
  return rows.map((row) => {
    const countIn = (counts: { campusId: string; count: number }[]): number =>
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
  const counts = await countEnrolments(db, scope);
  return monthsOf(scope).map(({ from }) => {
    const month = from.slice(0, 7);
    return {
      month,
      count: sum(counts.filter((one) => one.month === month).map(({ count }) => count)),
    };
  });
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
