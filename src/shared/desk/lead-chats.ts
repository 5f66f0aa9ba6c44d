import {
  ById,
  codeOf,
  command,
  date,
  deleting,
  EditTarget,
  listInput,
  MaybeWithPhones,
  optional,
  pageOf,
  paragraphs,
  query,
  reference,
  Repeatable,
  required,
  Stamped,
  text,
  textCode,
  WithPhones,
  z,
} from '@shared/platform';
import { LEAD_ID_SPELLING } from './trials';

/** Any other way is written out. */
export const CHAT_TYPES: readonly string[] = ['面谈', '电话', '微信', 'QQ'];
export const chatResults = { 好: '好', 一般: '一般', 差: '差' } as const;
export type ChatResult = keyof typeof chatResults;

const LeadId = reference('意向学员');

export const ChatFields = z.object({
  teacherId: reference('沟通教师', '请选择沟通教师!'),
  chatDay: date('沟通时间', '请选择沟通时间!'),
  chatType: required(text('沟通方式', 20), '请选择沟通方式!'),
  chatResult: textCode('沟通效果', chatResults, '请选择沟通效果!'),
  detail: optional(paragraphs('沟通内容', 1000)),
});

export const LeadChat = Stamped.extend({
  interestedStudentId: z.string(),
  teacherId: z.string(),
  teacherName: z.string(),
  chatDay: z.string(),
  chatType: WithPhones,
  chatResult: codeOf(chatResults),
  detail: MaybeWithPhones,
});
export type LeadChat = z.infer<typeof LeadChat>;

const writing = { access: 'lead:chat', writes: ['lead'] } as const;

export const leadChats = {
  list: query('/edu/chatRecord/list', {
    summary: '沟通记录',
    access: 'lead:list',
    input: listInput({ sortable: ['chatDay'], extra: { leadId: LeadId } }),
    spellings: LEAD_ID_SPELLING,
    output: pageOf(LeadChat),
    reads: ['lead'],
  }),
  get: query('/edu/chatRecord/queryById', {
    summary: '沟通记录详情',
    access: 'lead:list',
    input: ById,
    output: LeadChat,
    reads: ['lead'],
  }),
  add: command('/edu/chatRecord/add', {
    ...writing,
    summary: '添加沟通记录',
    input: ChatFields.extend({
      leadId: LeadId,
      nextFollowDate: optional(date('下次跟进日期')),
      ...Repeatable,
    }),
    spellings: LEAD_ID_SPELLING,
    output: LeadChat,
    done: '添加成功！',
  }),
  edit: command('/edu/chatRecord/edit', {
    ...writing,
    summary: '编辑沟通记录',
    methods: ['PUT'],
    input: ChatFields.partial().extend(EditTarget.shape),
    output: LeadChat,
    done: '修改成功！',
  }),
  remove: command('/edu/chatRecord/delete', {
    ...deleting,
    ...writing,
    summary: '删除沟通记录',
  }),
};
