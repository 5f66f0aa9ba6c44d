import {
  ById,
  command,
  flag,
  Keyword,
  listInput,
  MaybeText,
  MaybeWithPhones,
  pageOf,
  query,
  WithPhones,
  z,
} from '@shared/platform';

export const replyStates = { 0: '待联系', 1: '已联系' } as const;

export const Enquiry = z.object({
  id: z.string(),
  createTime: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  leadId: z.string(),
  name: z.string(),
  phone: WithPhones,
  guardian: WithPhones,
  channel: z.string(),
  referrerName: MaybeText,
  interestCourse: MaybeWithPhones,
  note: MaybeWithPhones,
  wantedLesson: MaybeText,
  trialId: MaybeText.describe('Null if it could not be booked, or has been cancelled'),
  isNewLead: z.int(),
  knownStudentId: MaybeText.describe('A student of that name and phone whom the caller may see'),
  isReplied: z.int().describe('Marked so, or the lead has had a chat since'),
  replyTime: MaybeText,
});
export type Enquiry = z.infer<typeof Enquiry>;

export const enquiries = {
  list: query('/edu/enquiry/list', {
    summary: '在线咨询列表',
    access: 'enquiry:list',
    input: listInput({
      filters: { schoolId: 'text', isReplied: 'number' },
      extra: { keyword: Keyword },
    }),
    output: pageOf(Enquiry),
    reads: ['lead', 'student'],
  }),
  mark: command('/edu/enquiry/mark', {
    summary: '登记在线咨询已联系',
    access: 'lead:chat',
    input: ById.extend({ isReplied: flag('已联系') }),
    writes: ['lead'],
  }),
};
