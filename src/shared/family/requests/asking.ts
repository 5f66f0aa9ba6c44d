// The family's side: asking, and seeing the answer.
import {
  ById,
  codeOf,
  FAMILY_PATH,
  MaybeText,
  MaybeWithPhones,
  optional,
  reference,
  text,
  textCode,
  WithPhones,
  z,
  type Endpoint,
  type Topic,
} from '@shared/platform';
import { bookingWrites } from '@shared/desk';
import { familyCommand, familyQuery, ofChild } from '../page/kit';
import { familyRequestKinds, familyRequestStatuses, type FamilyRequestKind } from './kinds';
import { wishes } from './wishes';

export const OwnRequest = z.object({
  id: z.string(),
  createTime: z.string(),
  kind: codeOf(familyRequestKinds),
  status: codeOf(familyRequestStatuses),
  summary: WithPhones,
  note: MaybeWithPhones,
  askerName: z.string(),
  whyDesk: MaybeText.describe('Why it was not done at once'),
  answer: MaybeText.describe("The desk's words, or why it ended without any"),
  answerTime: MaybeText,
});
export type OwnRequest = z.infer<typeof OwnRequest>;

const Asked = { ...ofChild, note: optional(text('留言', 200)) };

function asking<Shape extends z.ZodRawShape>(
  kind: FamilyRequestKind,
  wish: z.ZodObject<Shape>,
  ...writes: Topic[]
): Endpoint<z.ZodObject<Shape & typeof Asked>, typeof OwnRequest, 'familyLink'> {
  return familyCommand(FAMILY_PATH + kind, {
    summary: `家长申请：${familyRequestKinds[kind]}`,
    input: z.object({ ...wish.shape, ...Asked }) as z.ZodObject<Shape & typeof Asked>,
    output: OwnRequest,
    writes: ['familyRequest', ...writes],
  });
}

export const familyAsks = {
  takeLeave: asking('takeLeave', wishes.takeLeave, 'attendance'),
  cancelLeave: asking('cancelLeave', wishes.cancelLeave, 'attendance'),
  bookMakeUp: asking('bookMakeUp', wishes.bookMakeUp, 'attendance'),
  cancelMakeUp: asking('cancelMakeUp', wishes.cancelMakeUp, 'attendance'),
  bookLesson: asking('bookLesson', wishes.bookLesson, ...bookingWrites),
  cancelBooking: asking('cancelBooking', wishes.cancelBooking, ...bookingWrites),
  joinWaiting: asking('joinWaiting', wishes.joinWaiting, 'enrolment'),
  cancelWaiting: asking('cancelWaiting', wishes.cancelWaiting, 'enrolment'),
  chooseSeat: asking('chooseSeat', wishes.chooseSeat, 'enrolment', 'seat'),
  renew: asking('renew', wishes.renew),
  editDetails: asking('editDetails', wishes.editDetails, 'student'),
  editContact: asking('editContact', wishes.editContact),
  editCollector: asking('editCollector', wishes.editCollector),
  giveConsent: asking('giveConsent', wishes.giveConsent, 'student'),
  withdrawConsent: asking('withdrawConsent', wishes.withdrawConsent, 'student'),

  requestPreview: familyQuery(`${FAMILY_PATH}requestPreview`, {
    summary: '申请前看后果',
    input: z.object({
      ...ofChild,
      kind: textCode('申请', familyRequestKinds),
      lessonId: optional(reference('课节')),
      absenceId: optional(reference('请假记录')),
      classId: optional(reference('班级')),
      seatId: optional(reference('座位')),
      chargeId: optional(reference('要续的课')),
    }),
    output: z.object({
      summary: WithPhones,
      effects: z.array(z.string()).describe('What it costs, and what else follows'),
      whyDesk: MaybeText.describe('Null if the rules let it be done at once'),
    }),
  }),
  requests: familyQuery(`${FAMILY_PATH}requests`, {
    summary: '家长的申请与答复',
    input: z.object(ofChild),
    output: z.array(OwnRequest).describe('All that wait and the latest of the rest, newest first'),
  }),
  withdrawRequest: familyCommand(`${FAMILY_PATH}withdrawRequest`, {
    summary: '家长撤回申请',
    input: ById.extend(ofChild),
    writes: ['familyRequest'],
  }),
};
