// What the desk draws as a picture for a family. It takes a clerk's rights, and lists what a family may see.
import { Amount, codeOf, query, reference, z } from '@shared/platform';
import { chargeKinds } from '@shared/money';
import { ChildBalances, FamilyLesson } from './page/home';

const input = z.object({ studentId: reference('学员') });

const Heading = z.object({
  organisationName: z.string(),
  now: z.string(),
  campusNames: z.array(z.string()).nullable().describe("The caller's, unless they reach all"),
});
export type PictureHeading = z.infer<typeof Heading>;

const Account = ChildBalances.extend({
  uses: z
    .array(
      z.object({
        day: z.string(),
        className: z.string(),
        kind: codeOf(chargeKinds),
        lessonNumber: z.number(),
      }),
    )
    .describe('The latest few'),
  payments: z
    .array(z.object({ day: z.string(), amount: Amount }))
    .describe('The latest few. A refund is below zero'),
});
export type PictureAccount = z.infer<typeof Account>;

const Timetable = z.object({
  studentId: z.string(),
  name: z.string(),
  lessons: z.array(FamilyLesson),
});
export type PictureTimetable = z.infer<typeof Timetable>;

export const familyPictures = {
  statement: query('/edu/familyPicture/statement', {
    summary: '给家长的对账单',
    access: 'student:charge',
    input,
    output: Heading.extend({ children: z.array(Account) }),
    reads: ['charge', 'attendance', 'student'],
  }),
  timetable: query('/edu/familyPicture/timetable', {
    summary: '给家长的课表',
    access: 'student:kebiao',
    input,
    output: Heading.extend({ children: z.array(Timetable) }),
    reads: ['schedule', 'enrolment', 'attendance', 'student'],
  }),
};
