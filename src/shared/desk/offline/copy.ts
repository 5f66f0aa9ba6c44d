// What a desk keeps of one campus against an outage. Whatever its user may not see is left empty.
import { Amount, codeOf, MaybeText, MaybeWithPhones, WithPhones, z } from '@shared/platform';
import { Mark } from '@shared/teaching';
import { Attendee, DoorLesson, LessonsLeft, TrialVisitor } from '../roll-calls/check-in';
import { deedKinds } from './deeds';

export const CopiedChild = z.object({
  studentId: z.string(),
  name: z.string(),
  no: z.string(),
  spellings: z.string().describe('Pinyin and initials, joined by spaces'),
  familyId: MaybeText,
  phone: WithPhones,
  guardians: z.array(z.object({ name: WithPhones, phone: MaybeWithPhones })),
  careNote: MaybeWithPhones,
  collectors: MaybeWithPhones,
  cardNo: MaybeText,
  classIds: z.array(z.string()),
  left: z.array(z.string()).describe('Of each class, pack and card, in words'),
  debts: z.array(z.object({ orderId: z.string(), name: z.string(), amount: Amount })).nullable(),
  creditAmount: Amount.nullable(),
  unpaidLessons: z.int(),
});
export type CopiedChild = z.output<typeof CopiedChild>;

const CopiedSeat = Attendee.omit({ presence: true }).extend({
  ...LessonsLeft.shape,
  studentId: z.string(),
  mark: Mark.nullable().describe('Null until the child is marked, checks in or asks for leave'),
});
export type CopiedSeat = z.output<typeof CopiedSeat>;

const CopiedTrial = TrialVisitor.extend({
  lessonId: z.string(),
  studentId: MaybeText,
  spellings: CopiedChild.shape.spellings,
});
export type CopiedTrial = z.output<typeof CopiedTrial>;

export const CopiedLesson = DoorLesson.extend({
  day: z.string(),
  isCalled: z.boolean(),
  mayCall: z.boolean(),
  seats: z.array(CopiedSeat),
  trials: z.array(CopiedTrial),
});
export type CopiedLesson = z.output<typeof CopiedLesson>;

const Named = z.object({ id: z.string(), name: z.string() });

const PriceList = z.object({
  classes: z.array(
    Named.extend({
      price: Amount,
      freePlaces: z.int().describe('Less those that are held'),
      holderIds: z.array(z.string()).optional(),
    }),
  ),
  packs: z.array(Named.extend({ price: Amount })),
  payAccounts: z.array(Named),
});

export const DeskCopy = z.object({
  epochMs: z.int(),
  schoolId: z.string(),
  schoolName: z.string(),
  allowed: z.array(codeOf(deedKinds)),
  children: z.array(CopiedChild),
  lessons: z.array(CopiedLesson).describe('In order of time'),
  prices: PriceList,
});
export type DeskCopy = z.output<typeof DeskCopy>;
