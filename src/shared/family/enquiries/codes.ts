import {
  commands,
  EditTarget,
  FAMILY_PATH,
  flag,
  Keyword,
  listInput,
  MaybeText,
  optional,
  pageOf,
  query,
  reference,
  Repeatable,
  Stamped,
  text,
  z,
} from '@shared/platform';
import { familyCommand, familyQuery, ofChild } from '../page/kit';

export const codeKinds = { channel: '渠道', referral: '家庭推荐' } as const;

export const EnquiryCode = Stamped.extend({
  schoolId: z.string(),
  schoolName: z.string(),
  channel: z.string(),
  studentId: MaybeText.describe('The child whose family refers others'),
  studentName: MaybeText,
  offersTrial: z.int(),
  isOpen: z.int(),
  url: MaybeText.describe('Null while families have no address'),
  localUrl: z.string().describe('At the address by which the caller reached the server'),
  enquiryCount: z.int(),
  leadCount: z.int().describe('Those that were no lead before'),
  convertedCount: z.int().describe('Of those leads'),
});
export type EnquiryCode = z.infer<typeof EnquiryCode>;

const changing = commands({ access: 'enquiry:code', writes: ['enquiryCode'] });

export const enquiryCodes = {
  list: query('/edu/enquiryCode/list', {
    summary: '咨询二维码列表',
    access: 'enquiry:list',
    input: listInput({
      filters: { schoolId: 'text', kind: 'text', isOpen: 'number' },
      sortable: ['enquiryCount', 'leadCount', 'convertedCount', 'createTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(EnquiryCode),
    reads: ['enquiryCode', 'lead', 'student'],
  }),
  add: changing('/edu/enquiryCode/add', {
    summary: '新增咨询二维码',
    input: z.object({
      ...Repeatable,
      schoolId: optional(reference('校区')),
      channel: optional(text('招生渠道', 30)),
      studentId: optional(reference('推荐的学员')).describe('In place of a channel'),
      offersTrial: flag('可以约试听').default(true),
    }),
    output: EnquiryCode,
    done: '添加成功！',
  }),
  edit: changing('/edu/enquiryCode/edit', {
    summary: '修改咨询二维码',
    methods: ['PUT'],
    input: EditTarget.extend({
      isOpen: flag('启用').optional(),
      offersTrial: flag('可以约试听').optional(),
    }),
    done: '修改成功！',
  }),
};

const Referral = z.object({
  state: z.enum(['none', 'open', 'closed']),
  url: MaybeText.describe('Of an open one. It holds nothing of the link or the child'),
});

export const familyReferrals = {
  referral: familyQuery(`${FAMILY_PATH}referral`, {
    summary: '家庭的推荐码',
    input: z.object(ofChild),
    output: Referral,
  }),
  makeReferral: familyCommand(`${FAMILY_PATH}makeReferral`, {
    summary: '生成推荐码',
    input: z.object(ofChild),
    output: Referral,
    writes: ['enquiryCode'],
  }),
};
