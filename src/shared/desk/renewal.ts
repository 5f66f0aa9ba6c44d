import { MaybeText, optional, query, reference, WithPhones, z } from '@shared/platform';
import { CHOOSE_A_STUDENT } from '@shared/students';

export const Renewal = z.object({
  schoolId: z.string(),
  last: z.string().describe('The purchase that it repeats, in words'),
  lessons: z
    .object({
      clazzId: z.string(),
      lessonNumber: z.int().nullable().describe('Null if those bought will see the class out'),
      chargeMode: z.int(),
    })
    .nullable()
    .describe('Null for a pack or a card, and for a class that has ended'),
  nextClasses: z
    .array(z.object({ id: z.string(), className: z.string() }))
    .describe('Later classes of the course, once there is nothing more to buy of this one'),
  product: z
    .object({ productId: z.string(), quantity: z.int(), startDate: MaybeText })
    .nullable()
    .describe('Null for a class, and for what can no longer be bought'),
  discountIds: z.array(z.string()),
  payMethod: MaybeText,
  differences: z.array(WithPhones).describe('From that purchase, in words'),
});
export type Renewal = z.output<typeof Renewal>;

export const renewals = {
  propose: query('/edu/order/proposeRenewal', {
    summary: '照上次续费',
    access: 'charge:add',
    input: z.object({
      studentId: reference('学员', CHOOSE_A_STUDENT),
      classId: optional(reference('班级')),
      chargeId: optional(reference('收费记录')).describe('In place of `classId`'),
      schoolId: optional(reference('校区')).describe('Where a pack or a card is sold this time'),
    }),
    output: Renewal,
    reads: ['charge', 'class'],
  }),
};
