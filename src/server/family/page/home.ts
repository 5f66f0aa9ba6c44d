import { sql } from 'kysely';
import { sum } from '@shared/platform';
import type { Entitlement } from '@shared/money';
import type { ChildBalances, familyHome, Holding } from '@shared/family';
import {
  countOf,
  departmentOf,
  organisationNameOf,
  requireChild,
  rowsWith,
  studySecretOf,
  sumAs,
  type FamilyContext,
  type Handlers,
  type LinkedChild,
  type Produced,
  type PublicContext,
} from '@server/platform';
import { dueLessonsOf, type DueLesson } from '@server/teaching';
import { asUsable, chargeView, entitlementsOf, isCurrent, movement } from '@server/money';
import { providersFor } from '../paying/bills';
import { calendarPathOf } from './calendar';

type Child = Produced<typeof familyHome.home>['children'][number];

const NEXT_LESSONS = 3;

/** Until each has ended. */
export async function comingLessonsOf(
  { db, now }: PublicContext,
  childId: string,
): Promise<DueLesson[]> {
  const lessons = await dueLessonsOf(db, childId);
  return lessons.filter(({ startDate, endTime }) => `${startDate} ${endTime}` > now);
}

const pauseOf = (pack: Entitlement | undefined, today: string): Holding['pause'] =>
  pack?.pauses.find(({ to }) => to >= today) ?? null;

function sharedAmong(
  packs: Entitlement[],
  { id, campusId }: LinkedChild,
  today: string,
): Child['sharedPacks'] {
  return packs
    .filter(({ studentId, holderIds }) => studentId !== id && holderIds.includes(id))
    .filter((pack) => isCurrent(pack, today) && (pack.campusIds?.includes(campusId) ?? true))
    .map((pack) => ({
      ...asUsable(pack, today),
      className: pack.name,
      pause: pauseOf(pack, today),
    }));
}

async function lastPassageOf(
  { db, today }: PublicContext,
  studentId: string,
): Promise<Child['lastPassage']> {
  const latest = sql<string>`coalesce("departTime", "arriveTime")`;
  const passage = await rowsWith(db, 'arrival', { studentId })
    .select(['arriveTime', 'departTime', 'collector'])
    .where(latest, '>=', today)
    .orderBy(latest, 'desc')
    .executeTakeFirst();
  return passage ?? null;
}

function suspensionsOf(
  { db, today }: PublicContext,
  studentId: string,
): Promise<Child['suspensions']> {
  return rowsWith(db, 'suspension', { studentId })
    .innerJoin('enrolment', 'enrolment.id', 'suspension.enrolmentId')
    .innerJoin('class', 'class.id', 'suspension.classId')
    .select(['class.name as className', 'firstDay', 'lastDay'])
    .where('leaveTime', 'is', null)
    .where(sql<string>`coalesce("lastDay", class."endDate")`, '>=', today)
    .orderBy('firstDay')
    .execute();
}

/** Until the closure is over and any day chosen in its place has passed, unless the campus opens after all. */
async function closuresOf({ db, today }: PublicContext, studentId: string): Promise<string[]> {
  const notices = await rowsWith(db, 'closureNotice', { studentId })
    .innerJoin('closure', 'closure.id', 'closureNotice.closureId')
    .select('closureNotice.text')
    .where((eb) => eb('closure.endDate', '>=', today).or('closure.makeUpDate', '>=', today))
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('holiday')
          .select('holiday.id')
          .whereRef('holiday.campusId', '=', 'closure.campusId')
          .whereRef('holiday.day', '>=', 'closure.startDate')
          .whereRef('holiday.day', '<=', 'closure.endDate')
          .where('holiday.kind', '!=', 'open'),
      ),
    )
    .orderBy('closureNotice.id')
    .execute();
  return notices.map(({ text }) => text);
}

export async function balancesOf(
  { db, today }: PublicContext,
  child: LinkedChild,
): Promise<Pick<Child, keyof ChildBalances>> {
  const studentId = child.id;
  const charges = await chargeView(db)
    .where('charge.studentId', '=', studentId)
    .where('charge.status', '!=', 'voided')
    .orderBy('charge.id', 'desc')
    .execute();
  const packs = await entitlementsOf(db, [studentId], null);
  const { creditAmount } = await rowsWith(db, 'posting', { studentId })
    .select(sumAs('creditAmount', movement))
    .where('chargeId', 'is', null)
    .executeTakeFirstOrThrow();
  return {
    studentId,
    name: child.name,
    charges: charges.map((charge) => {
      const pack = packs.find(({ id }) => id === charge.id);
      return { ...charge, pause: pauseOf(pack, today) };
    }),
    sharedPacks: sharedAmong(packs, child, today),
    creditAmount,
    arrearsAmount: sum(charges.map(({ arrearsAmount }) => arrearsAmount)),
    unpaidLessonNumber: await countOf(rowsWith(db, 'unpaidLesson', { studentId })),
  };
}

async function describeChild(context: FamilyContext, child: LinkedChild): Promise<Child> {
  const studentId = child.id;
  const campus = await departmentOf(context.db, child.campusId);
  return {
    ...(await balancesOf(context, child)),
    studySecret: studySecretOf(context.family, studentId),
    schoolName: campus.name,
    schoolPhone: campus.mobile,
    nextLessons: (await comingLessonsOf(context, studentId)).slice(0, NEXT_LESSONS),
    suspensions: await suspensionsOf(context, studentId),
    closures: await closuresOf(context, studentId),
    lastPassage: await lastPassageOf(context, studentId),
  };
}

export const homeHandlers: Handlers<typeof familyHome> = {
  async home(_input, context) {
    const { db, family, today } = context;
    const children = [];
    for (const child of family.children) children.push(await describeChild(context, child));
    const organisationName = (await organisationNameOf(db)) ?? '';
    const mayPay = (await providersFor(db, 'arrears')).length > 0;
    const mayPayRenewals = (await providersFor(db, 'renewal')).length > 0;
    return { linkId: family.linkId, organisationName, today, children, mayPay, mayPayRenewals };
  },

  lessons: async ({ studentId }, context) => ({
    lessons: await comingLessonsOf(context, requireChild(context, studentId).id),
    calendarPath: calendarPathOf(context.family),
  }),
};
