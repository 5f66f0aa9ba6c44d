import { Amount, codeOf, FAMILY_PATH, Hundredths, MaybeText, z } from '@shared/platform';
import { chargeKinds, chargeOrigins, chargeStatuses, itemKinds } from '@shared/money';
import { familyQuery, ofChild } from './kit';
import { FamilyLesson } from './home';

const PastLesson = FamilyLesson.extend({
  uses: z.array(
    z.object({ kind: codeOf(chargeKinds), name: z.string(), lessonNumber: z.number() }),
  ),
  isUnpaid: z.boolean(),
  arriveTime: MaybeText,
  departTime: MaybeText,
  collector: MaybeText,
});

const Slip = z.object({
  serialNumber: z.string(),
  createTime: z.string(),
  amount: Amount,
  isVoided: z.boolean(),
});

const Order = z.object({
  serialNumber: z.string(),
  createTime: z.string(),
  schoolName: z.string(),
  isVoided: z.boolean(),
  charges: z.array(
    z.object({
      studentName: z.string(),
      kind: codeOf(chargeKinds),
      origin: codeOf(chargeOrigins),
      status: codeOf(chargeStatuses),
      className: z.string(),
      lessonNumber: z.number(),
      receivableAmount: Amount,
      discountAmount: Amount,
      arrearsAmount: Amount,
    }),
  ),
  items: z.array(
    z.object({ kind: codeOf(itemKinds), name: z.string(), quantity: z.int(), amount: Amount }),
  ),
  receipts: z
    .array(Slip.extend({ creditAmount: Amount, methods: z.array(z.string()) }))
    .describe('None where the order is also for a child whom the link does not cover'),
});

const Exam = z.object({
  id: z.string(),
  name: z.string(),
  day: z.string(),
  candidateNumber: z.string(),
  schoolName: z.string(),
  examTime: MaybeText,
  room: z.int().nullable(),
  seat: z.int().nullable(),
  ticketNotice: MaybeText,
  result: z
    .object({
      publishTime: z.string(),
      isAbsent: z.boolean(),
      total: Hundredths.nullable(),
      extraScore: Hundredths.nullable().describe('Part of the total, beyond the full mark'),
      fullMark: Hundredths,
      awardName: MaybeText,
      certificateNumber: MaybeText,
    })
    .nullable()
    .describe('Null until it is published'),
});

const input = z.object(ofChild);

/** Each is newest first. */
export const familyRecords = {
  history: familyQuery(`${FAMILY_PATH}history`, {
    summary: '家长看上课记录',
    input,
    output: z.array(PastLesson),
  }),
  orders: familyQuery(`${FAMILY_PATH}orders`, {
    summary: '家长看订单和收据',
    input,
    output: z.object({ orders: z.array(Order), refunds: z.array(Slip) }),
  }),
  exams: familyQuery(`${FAMILY_PATH}exams`, {
    summary: '家长看准考证和成绩',
    input,
    output: z.array(Exam),
  }),
};
