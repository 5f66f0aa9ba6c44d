// The desk's side.
import {
  ById,
  commands,
  Keyword,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  query,
  Repeatable,
  text,
  z,
} from '@shared/platform';
import { bookingWrites } from '@shared/desk';
import { OwnRequest } from './asking';
import { familyRequestKinds, familyRequestStatuses } from './kinds';

export const FamilyRequest = OwnRequest.extend({
  schoolId: z.string(),
  schoolName: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  particulars: MaybeWithPhones.describe('Old and new values, which the family is not shown'),
  answer: MaybeWithPhones,
  deciderName: MaybeText.describe('Null if no member of staff answered it'),
  chargeId: MaybeText.describe('What a renewal repeats'),
  rollCallId: MaybeText.describe('For leave that only the roll call can still give: its lesson'),
});
export type FamilyRequest = z.infer<typeof FamilyRequest>;

export const RequestNews = z.object({
  pendingCount: z.int(),
  latest: z
    .array(FamilyRequest.pick({ id: true, kind: true, status: true, studentName: true }))
    .describe("A few that wait, or were done today by the school's rules, newest first"),
});
export type RequestNews = z.infer<typeof RequestNews>;

// A request also ends when its lesson moves, or the desk does the same thing by itself.
const reads = ['familyRequest', 'student', 'schedule', 'attendance', 'charge'] as const;

const answering = commands({ access: 'familyRequest:answer', writes: ['familyRequest'] });

export const familyRequests = {
  list: query('/edu/familyRequest/list', {
    summary: '家长申请',
    access: 'familyRequest:list',
    input: listInput({
      filters: { schoolId: 'text', studentId: 'text', kind: 'text', status: 'text' },
      sortable: ['createTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(FamilyRequest).describe('Those that wait come first'),
    dictText: { kind: familyRequestKinds, status: familyRequestStatuses },
    reads,
    isLong: true,
  }),
  news: query('/edu/familyRequest/news', {
    summary: '家长申请的提醒',
    access: 'signedIn',
    output: RequestNews.describe("Of the login's campus. Empty for whoever may not answer them"),
    reads,
  }),
  approve: answering('/edu/familyRequest/approve', {
    summary: '同意家长申请',
    input: ById.extend({ ...Repeatable, answer: optional(text('给家长的话', 200)) }),
    writes: ['familyRequest', 'enrolment', 'seat', ...bookingWrites],
    done: '已办好，家长可以看到',
  }),
  decline: answering('/edu/familyRequest/decline', {
    summary: '回绝家长申请',
    input: ById.extend({ ...Repeatable, reason: text('原因', 200) }),
    done: '已答复家长',
  }),
};
