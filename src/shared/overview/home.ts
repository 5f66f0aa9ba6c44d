import { Amount, optional, query, reference, z } from '@shared/platform';
import { ClassLesson } from '@shared/teaching';
import { FunnelCounts } from '@shared/desk';

const OfCampus = z.object({ schoolId: optional(reference('校区')) });
const Count = z.int().nullable();

export const Work = z.object({
  lessons: z.array(ClassLesson).nullable().describe("Today's first few; a teacher's own"),
  lessonCount: Count,
  uncalledRolls: Count.describe('Of earlier days'),
  lessonsOnClosedDays: Count.describe('Still to come, and not declared to go ahead'),
  lessonsInLeave: Count.describe('Still to come, and their teacher is on leave'),
  papersToMark: Count.describe("Of the caller's own classes, unless the caller manages classes"),
  familyRequests: Count.describe('Waiting for the desk'),
  followUps: Count,
  enquiries: Count.describe('Sent by the form, and not yet answered'),
  arrears: z.object({ count: z.int(), amount: Amount }).nullable(),
  renewals: Count,
  packRenewals: Count,
  renewalAnswers: Count.describe(
    "Families' answers about next term that the desk has yet to act on",
  ),
  classesToFill: Count.describe('Rolled-over classes with an open place and a waiting list'),
  refundsToApprove: Count,
  refundsToPay: Count,
  expensesToApprove: Count,
  invoicesToIssue: Count,
  heldEntries: Count.describe('Done while the server was away, and waiting for a person'),
  codeTrades: Count.describe('Payments by code and their refunds that need a person'),
  openDays: Count.describe('Earlier days with takings and no day close'),
});
export type Work = z.infer<typeof Work>;

export const CampusFigures = z.object({
  id: z.string(),
  schoolName: z.string(),
  netAmount: Amount,
  refundedAmount: Amount,
  usedAmount: Amount,
  closingAmount: Amount,
  enrolments: z.int(),
  students: z.int().describe('With a place in a class that is not over, or a booking to come'),
});
export type CampusFigures = z.infer<typeof CampusFigures>;

const Trends = z.object({
  income: z.array(z.object({ month: z.string(), netAmount: Amount })).nullable(),
  enrolments: z.array(z.object({ month: z.string(), count: z.int() })).nullable(),
  funnel: FunnelCounts.nullable(),
  campuses: z.array(CampusFigures).nullable().describe('This month, for whoever has several'),
});

/** Each figure is null for a caller who may not see the records behind it. */
export const home = {
  summary: query('/edu/home/summary', {
    summary: '首页概况',
    access: 'signedIn',
    input: OfCampus,
    output: z.object({
      today: z.string(),
      courseCount: z.int().nullable(),
      studentCount: z.int().nullable(),
      openClassCount: z.int().nullable(),
      takenToday: z.array(z.object({ payMethod: z.string(), amount: Amount })).nullable(),
    }),
    reads: ['course', 'student', 'class', 'enrolment', 'charge'],
  }),
  work: query('/edu/home/work', {
    summary: '今天要办的事',
    access: 'signedIn',
    input: OfCampus,
    output: Work,
    reads: [
      'schedule',
      'attendance',
      'lead',
      'offline',
      'codeTrade',
      'enrolment',
      'charge',
      'dayClose',
      'paper',
      'holiday',
      'teacherLeave',
      'familyRequest',
      'expense',
      'invoice',
      'renewal',
    ],
    isLong: true,
  }),
  trends: query('/edu/home/trends', {
    summary: '首页图表',
    access: 'signedIn',
    input: OfCampus,
    output: Trends,
    reads: ['lead', 'enrolment', 'charge'],
    isLong: true,
  }),
};
