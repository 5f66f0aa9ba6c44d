// What else a family holds is read in raw SQL, so that it counts though a data rule hides it or
// another campus sold it.
import { sql, type RawBuilder } from 'kysely';
import { addDays, type Fen } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import { EXPIRING_DAYS, SEES_CHARGES } from '@shared/money';
import { FEW_LESSONS, PackRenewal, RENEWAL_DAYS } from '@shared/overview';
import { can, lookUp, unscoped, type Context, type Query } from '@server/platform';
import { inUnits } from '@server/money';
import { studentColumns } from './name-columns';
import { atCampus, type CampusChoice } from './scope';

/** Written out, to match the index of packs and cards. */
export const isPackOrCard = sql<boolean>`kind <> 'class'`;

const isLasting = (day: string): RawBuilder<boolean> =>
  sql`coalesce(other."endDate", ${day}) >= ${day}`;

const covers = (
  charge: string,
  column: 'courseIds' | 'campusIds',
  id: string,
): RawBuilder<boolean> =>
  sql`coalesce(${sql.id(charge, column)}, ${sql.ref(id)}) like '%' || ${sql.ref(id)} || '%'`;

/** Whether the student has the use of a pack or a card, which `condition` calls `other`. */
function holds(studentId: string, condition: RawBuilder<boolean>): RawBuilder<boolean> {
  const student = sql.ref(studentId);
  return unscoped`exists (select 1 from charge other
    join "chargeTally" tally on tally."chargeId" = other.id
    where other."studentId" in (
        select ${student} union all select sibling.id from student child
        join student sibling on sibling."familyId" = child."familyId" where child.id = ${student})
      and (other."studentId" = ${student} or other."isShared" = 1)
      and other."classId" is null and other.status = 'open' and ${condition})`;
}

const isUsableOn = (day: string): RawBuilder<boolean> =>
  sql`${isLasting(day)} and (other.kind = 'timeCard' or tally."lessonsLeft" > 0)`;

/** For a query of `enrolment` and its `class`. */
export const attendsOnPack = (today: string): RawBuilder<boolean> =>
  holds(
    'enrolment.studentId',
    sql`${isUsableOn(today)} and ${covers('other', 'courseIds', 'class.courseId')}
      and ${covers('other', 'campusIds', 'class.campusId')}`,
  );

/** Of several that are all due, only the one to go on with is listed: the latest that can be used. */
function hasSuccessor(today: string, warnedUntil: string, few: number): RawBuilder<boolean> {
  const isAmple = sql`${isLasting(addDays(warnedUntil, 1))}
    and (other.kind = 'timeCard' or tally."lessonsLeft" > ${few})`;
  const isSpent = sql`(coalesce(charge."endDate", ${today}) < ${today}
    or charge.kind = 'pack' and "chargeTally"."lessonsLeft" = 0)`;
  const isLater = sql`other.id > charge.id`;
  const takesOver = sql`case when ${isUsableOn(today)} then ${isLater} or ${isSpent}
    else ${isLater} and ${isSpent} and "chargeTally".held <= 0 end`;
  const sharesCourse = unscoped`exists (select 1 from course
    where ${covers('charge', 'courseIds', 'course.id')} and ${covers('other', 'courseIds', 'course.id')})`;
  const joinedClass = unscoped`exists (select 1 from charge other
    join "chargeTally" tally on tally."chargeId" = other.id
    join class on class.id = other."classId"
    where other."studentId" = charge."studentId" and other.status = 'open' and ${isLater}
      and tally."lessonsLeft" > 0 and ${covers('charge', 'courseIds', 'class.courseId')})`;
  const another = sql<boolean>`other.id <> charge.id and (${isAmple} or ${takesOver}) and ${sharesCourse}`;
  return sql`(${holds('charge.studentId', another)} or ${joinedClass})`;
}

export function packRenewalView(
  { db, today, caller }: Context,
  { schoolId, atMost }: { schoolId?: CampusChoice; atMost?: number | null },
): Query<'charge', PackRenewal & { createTime: string }> {
  const few = (atMost ?? FEW_LESSONS) * ONE_UNIT;
  const [since, warnedUntil] = [addDays(today, -RENEWAL_DAYS), addDays(today, EXPIRING_DAYS)];
  // Null where none is due.
  const state = sql<PackRenewal['state']>`case
    when kind = 'pack' and "lessonsLeft" = 0 then case when "lastDay" >= ${since} then 'low' end
    when "endDate" < ${today} then case when held > 0 or "endDate" >= ${since} then 'lapsed' end
    when "endDate" <= ${warnedUntil} then 'expiring'
    when kind = 'pack' and "lessonsLeft" <= ${few} then 'low' end`;
  const seesMoney = SEES_CHARGES.some((permission) => can(caller, permission));
  const residue: RawBuilder<Fen | null> = seesMoney ? sql`held` : sql`null`;
  return db
    .selectFrom('charge')
    .innerJoin('chargeTally', 'chargeTally.chargeId', 'charge.id')
    .select(['id', 'createTime', 'serialNumber', 'kind', 'name', 'productId', 'endDate'])
    .select(studentColumns('charge'))
    .select([
      lookUp('student', 'phone', 'charge.studentId').as('phone'),
      inUnits(sql`"lessonNumber"`).as('lessonNumber'),
      inUnits(sql`"lessonsLeft"`).as('residueLessonNumber'),
      state.as('state'),
      residue.as('residueAmount'),
    ])
    .where(isPackOrCard)
    .where('charge.status', '=', 'open')
    .where(atCampus('charge', schoolId))
    .where(
      sql<boolean>`case when ${state} is null then false
        when "endDate" < ${today} and held > 0 then true
        else not ${hasSuccessor(today, warnedUntil, few)} end`,
    );
}
