import { sum, type Permission } from '@shared/platform';
import type { RequestStatus } from '@shared/money';
import type { home } from '@shared/overview';
import {
  can,
  countOf,
  filtered,
  rowsWith,
  runHooks,
  type Context,
  type Parsed,
  type Produced,
  type View,
} from '@server/platform';
import { classLessonView, closedLessons, withClock } from '@server/teaching';
import { openDayView, requestView, troubledTrades } from '@server/money';
import { entryView, leadView, TEACHER_ID } from '@server/desk';
import { waitingCount } from '@server/study';
import { pendingFamilyRequests, waitingEnquiries } from '@server/family';
import { renewalWorkOf } from './renewal-work';
import { arrearsTotals } from '../reports/arrears';
import { lowBalanceCount } from '../reports/low-balances';
import { packRenewalView } from '../reports/pack-renewals';
import { atCampus } from '../reports/scope';

declare module '@server/platform' {
  interface Hooks {
    countLessonsInLeave(context: Context, campusId?: string | null): Promise<number>;
  }
}

const LESSONS_SHOWN = 8;

/** Each count comes from the view of the list that it links to. */
export async function workOf(
  { schoolId }: Parsed<typeof home.work>,
  context: Context,
): Promise<Produced<typeof home.work>> {
  const { db, caller, today } = context;
  const ifAllowed = async <Figure>(
    permission: Permission,
    read: () => Promise<Figure>,
  ): Promise<Figure | null> => (can(caller, permission) ? read() : null);
  const count = <Row>(view: View<Row>): Promise<number> => countOf(filtered(db, view, []));
  const requests = (status: RequestStatus): Promise<number> =>
    count(
      requestView(db)
        .where('refundRequest.status', '=', status)
        .where(atCampus('refundRequest', schoolId)),
    );

  const isTeacherOnly = can(caller, 'rollCall:take') && !can(caller, 'rollCall:any');
  // A teacher's day may span campuses.
  const lessons = classLessonView(db).where((eb) =>
    isTeacherOnly ? eb(TEACHER_ID, '=', caller.id) : atCampus('classLesson', schoolId),
  );
  const todays = lessons.where('classLesson.day', '=', today);
  const first = todays
    .orderBy('classLesson.beginTime')
    .orderBy('classLesson.id')
    .limit(LESSONS_SHOWN);
  const uncalled = lessons
    .where('classLesson.day', '<', today)
    .where('classLesson.rollCallTime', 'is', null);
  const openDays = filtered(
    db,
    openDayView(context.unruled),
    schoolId ? [{ field: 'schoolId', test: 'oneOf', values: [schoolId] }] : [],
  );

  return {
    lessons: await ifAllowed('week:list', async () => (await first.execute()).map(withClock)),
    lessonCount: await ifAllowed('week:list', () => count(todays)),
    uncalledRolls: await ifAllowed('rollCall:take', () => count(uncalled)),
    lessonsOnClosedDays: await ifAllowed('holiday:list', async () =>
      count(await closedLessons(context, schoolId)),
    ),
    lessonsInLeave: await ifAllowed('teacherTime:edit', async () =>
      sum(await runHooks('countLessonsInLeave', context, schoolId)),
    ),
    papersToMark: await ifAllowed('paper:mark', () => waitingCount(context, schoolId)),
    familyRequests: await ifAllowed('familyRequest:list', () =>
      count(pendingFamilyRequests(context).where(atCampus('familyRequest', schoolId))),
    ),
    followUps: await ifAllowed('lead:list', () => count(leadView(context, { schoolId, due: 1 }))),
    enquiries: await ifAllowed('enquiry:list', () =>
      count(waitingEnquiries(db).where(atCampus('enquiry', schoolId))),
    ),
    arrears: await ifAllowed('report:arrears', () => arrearsTotals(db, schoolId)),
    renewals: await ifAllowed('report:lowBalance', () => lowBalanceCount(context, schoolId)),
    packRenewals: await ifAllowed('report:lowBalance', () =>
      count(packRenewalView(context, { schoolId })),
    ),
    ...(await renewalWorkOf(context, schoolId)),
    refundsToApprove: await ifAllowed('refund:approve', () => requests('pending')),
    refundsToPay: await ifAllowed('refund:add', () => requests('approved')),
    expensesToApprove: await ifAllowed('expense:approve', () =>
      countOf(rowsWith(db, 'expense', { state: 'pending' }).where(atCampus('expense', schoolId))),
    ),
    invoicesToIssue: await ifAllowed('invoice:issue', () =>
      countOf(rowsWith(db, 'invoice', { state: 'asked' }).where(atCampus('invoice', schoolId))),
    ),
    heldEntries: await ifAllowed('offline:settle', () =>
      count(
        entryView(context).where('state', '=', 'held').where(atCampus('offlineEntry', schoolId)),
      ),
    ),
    codeTrades: await ifAllowed('codeTrade:list', () =>
      countOf(troubledTrades(db).where(atCampus('codeTrade', schoolId))),
    ),
    openDays: await ifAllowed('dayClose:close', () => countOf(openDays.where('day', '<', today))),
  };
}
