import { Amount, codeOf, FAMILY_PATH, MaybeText, z } from '@shared/platform';
import { Charge } from '@shared/money';
import { markLabels } from '@shared/teaching';
import { familyQuery, ofChild } from './kit';

const SharedPack = Charge.pick({
  id: true,
  kind: true,
  className: true,
  residueLessonNumber: true,
  endDate: true,
}).extend({
  pause: z.object({ from: z.string(), to: z.string() }).nullable().describe('Now, or the next'),
});

const Holding = SharedPack.extend(
  Charge.pick({
    status: true,
    classId: true,
    classEndDate: true,
    isShared: true,
    lessonNumber: true,
    cancelledLessonNumber: true,
    residueAmount: true,
    arrearsAmount: true,
    validDays: true,
    startDate: true,
  }).shape,
);
export type Holding = z.infer<typeof Holding>;

export const FamilyLesson = z.object({
  id: z.string(),
  startDate: z.string(),
  beginTime: z.string(),
  endTime: z.string(),
  clazzName: z.string(),
  lessonTitle: z.string(),
  schoolName: z.string(),
  classroomName: MaybeText,
  teacherName: MaybeText,
  mark: codeOf(markLabels).nullable(),
});
export type FamilyLesson = z.infer<typeof FamilyLesson>;

export const ChildBalances = z.object({
  studentId: z.string(),
  name: z.string(),
  charges: z.array(Holding).describe('All that were not voided, newest first'),
  sharedPacks: z.array(SharedPack).describe("A sibling's, which this child may use"),
  creditAmount: Amount.describe('Stored value and deposits'),
  arrearsAmount: Amount,
  unpaidLessonNumber: z.int(),
});
export type ChildBalances = z.infer<typeof ChildBalances>;

const Child = ChildBalances.extend({
  studySecret: z.string().describe("Serves as the child's `X-Student-Link`"),
  schoolName: z.string(),
  schoolPhone: MaybeText,
  nextLessons: z.array(FamilyLesson),
  suspensions: z
    .array(z.object({ className: z.string(), firstDay: z.string(), lastDay: MaybeText }))
    .describe('Under way or to come'),
  closures: z.array(z.string()).describe('What a sudden closure has done to their lessons'),
  lastPassage: z
    .object({ arriveTime: MaybeText, departTime: MaybeText, collector: MaybeText })
    .nullable()
    .describe("Today's"),
});

export const familyHome = {
  home: familyQuery(`${FAMILY_PATH}home`, {
    summary: '家长的首页',
    output: z.object({
      linkId: z.string(),
      organisationName: z.string(),
      today: z.string(),
      children: z.array(Child),
      mayPay: z.boolean().describe('Arrears can be paid on the page'),
      mayPayRenewals: z.boolean(),
    }),
    opensMedia: true,
  }),
  lessons: familyQuery(`${FAMILY_PATH}lessons`, {
    summary: '家长看课表',
    input: z.object(ofChild),
    output: z.object({
      calendarPath: z.string().describe('Opens the timetable alone, for as long as the link works'),
      lessons: z.array(FamilyLesson),
    }),
  }),
};
