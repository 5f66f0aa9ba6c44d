import {
  ById,
  codeOf,
  commands,
  date,
  deleting,
  EditTarget,
  listInput,
  MaybeWithPhones,
  optional,
  pageOf,
  paragraphs,
  queries,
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

const writing = commands({ access: 'lead:chat', writes: ['lead'] });

const reading = queries({ access: 'lead:list', reads: ['lead'] });

export const leadChats = {
  list: reading('/edu/chatRecord/list', {
    summary: '沟通记录',
    input: listInput({ sortable: ['chatDay'], extra: { leadId: LeadId } }),
    spellings: LEAD_ID_SPELLING,
    output: pageOf(LeadChat),
  }),
  get: reading('/edu/chatRecord/queryById', {
    summary: '沟通记录详情',
    input: ById,
    output: LeadChat,
  }),
  add: writing('/edu/chatRecord/add', {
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
  edit: writing('/edu/chatRecord/edit', {
    summary: '编辑沟通记录',
    methods: ['PUT'],
    input: ChatFields.partial().extend(EditTarget.shape),
    output: LeadChat,
    done: '修改成功！',
  }),
  remove: writing('/edu/chatRecord/delete', {
    ...deleting,
    summary: '删除沟通记录',
  }),
};
