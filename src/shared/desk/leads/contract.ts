import {
  ById,
  ByIds,
  command,
  date,
  Keyword,
  listInput,
  MaybeText,
  MaybeWithPhones,
  numericCode,
  Option,
  optional,
  query,
  recordEndpoints,
  reference,
  Repeatable,
  Stamped,
  text,
  textCode,
  z,
} from '@shared/platform';
import { CustomFilter, Student, studentDictText, StudentFields } from '@shared/students';
import { Trial } from '../trials';

export const leadLabels = {
  interestLevel: { 1: '强', 2: '一般', 3: '弱' },
  customerState: { 1: '未转正', 2: '正式学员' },
  auditionCourseState: { 1: '未预约', 2: '已预约', 3: '已试听' },
} as const;

export const CustomerState = { notFormal: 1, formal: 2 } as const;
export const AuditionState = { notBooked: 1, booked: 2, trialled: 3 } as const;

export const REFERRAL_CHANNEL = '老学员介绍';

/** Offered first. Any other channel is written out. */
export const CHANNELS = [REFERRAL_CHANNEL, '地推', '朋友圈', '学员活动', '上门咨询'];

/** As a filter's channel or owner: the leads that have none. */
export const UNSET = '-';

/** How far back the funnel looks unless told. */
export const FUNNEL_DAYS = 90;

export const funnelStages = {
  leads: '意向学员',
  contacted: '已沟通',
  booked: '约过试听',
  attended: '到场试听',
  converted: '已转正',
  paid: '已缴费',
} as const;
export type FunnelStage = keyof typeof funnelStages;
export const STAGES = Object.keys(funnelStages) as FunnelStage[];

const SchoolId = optional(reference('校区'));
const Channel = optional(text('招生渠道', 30));
const Owner = optional(reference('负责老师'));

export const LeadFields = StudentFields.omit({ siblingId: true }).extend({
  wechatNumber: optional(text('微信/QQ', 50)),
  recruitWay: Channel,
  teacherId: Owner,
  interestLevel: optional(numericCode('报名意愿', leadLabels.interestLevel)),
  interestCourseName: optional(text('意向课程', 100)),
  nextFollowDate: optional(date('下次跟进日期')),
});

const Child = Student.pick({
  name: true,
  phone: true,
  schoolId: true,
  schoolName: true,
  sex: true,
  birthday: true,
  department: true,
  grade: true,
  fatherName: true,
  fatherPhone: true,
  motherName: true,
  motherPhone: true,
  address: true,
  remark: true,
  consentGuardian: true,
  consentTime: true,
  custom: true,
});

export const Lead = Stamped.extend({
  ...Child.shape,
  wechatNumber: MaybeWithPhones,
  recruitWay: MaybeText,
  teacherId: MaybeText,
  teacherName: MaybeText,
  interestLevel: z.int().nullable(),
  interestCourseName: MaybeText,
  nextFollowDate: MaybeText,
  lastChatDay: MaybeText,
  customerState: z.int(),
  auditionCourseState: z.int(),
  studentId: MaybeText,
});
export type Lead = z.infer<typeof Lead>;

export const LeadDetail = Lead.extend({
  auditionCourseList: z.array(Trial),
  clazzId: MaybeText.describe('The class to offer at sign-up: that of the latest trial'),
});
export type LeadDetail = z.infer<typeof LeadDetail>;

/** A lead or a student who shares a phone with the child in hand. */
export const Relative = Child.pick({ name: true, phone: true, schoolName: true }).extend({
  id: z.string(),
  kind: z.enum(['lead', 'student']),
});
export type Relative = z.infer<typeof Relative>;

export const FunnelCounts = z.record(z.enum(STAGES), z.int());
export type FunnelCounts = z.infer<typeof FunnelCounts>;

export const FunnelRow = z.object({
  id: z.string().describe("The list's filter for this channel or owner"),
  name: MaybeText,
  counts: FunnelCounts,
});
export type FunnelRow = z.infer<typeof FunnelRow>;

export const FunnelScope = z.object({
  schoolId: SchoolId,
  createTime_begin: optional(date('开始日期')),
  createTime_end: optional(date('结束日期')),
});

export const LeadSearch = z.object({
  keyword: Keyword,
  schoolId: SchoolId,
  recruitWay: Channel,
  teacherId: Owner,
  stage: optional(textCode('阶段', funnelStages)),
  due: optional(numericCode('跟进状态', { 1: '待跟进' })),
});

const BASE = '/edu/interestedStudent';
const TOPICS = ['lead', 'student', 'schedule', 'charge'] as const;

export const leads = {
  ...recordEndpoints(BASE, {
    label: '意向学员',
    noun: 'lead',
    topics: TOPICS,
    fields: LeadFields,
    row: Lead,
    list: listInput({
      filters: {
        name: 'text',
        grade: 'text',
        interestLevel: 'number',
        customerState: 'number',
        auditionCourseState: 'number',
        nextFollowDate: 'date',
        createTime: 'date',
      },
      sortable: ['name', 'interestLevel', 'nextFollowDate', 'lastChatDay', 'createTime'],
      extra: { ...LeadSearch.shape, custom: CustomFilter },
    }),
    dictText: { ...studentDictText, ...leadLabels },
  }),
  detail: query(`${BASE}/queryOneById`, {
    summary: '意向学员详情与试听',
    access: 'lead:list',
    input: ById,
    output: LeadDetail,
    reads: TOPICS,
  }),
  relatives: query(`${BASE}/querySimilar`, {
    summary: '查找电话相同的意向学员与学员',
    access: 'lead:list',
    input: LeadFields.pick({ phone: true, fatherPhone: true, motherPhone: true })
      .partial()
      .extend({ excludeId: optional(reference('意向学员')) }),
    output: z.array(Relative),
    reads: ['lead', 'student'],
  }),
  suggestions: query(`${BASE}/querySuggestions`, {
    summary: '可选招生渠道与意向课程',
    access: 'lead:list',
    output: z.object({ channels: z.array(z.string()), courses: z.array(z.string()) }),
    reads: ['lead', 'course'],
  }),
  staff: query(`${BASE}/queryStaffOptions`, {
    summary: '可选负责老师与沟通教师',
    access: 'lead:list',
    input: z.object({ schoolId: SchoolId }),
    output: z.array(Option),
    reads: ['user'],
  }),
  assign: command(`${BASE}/assign`, {
    summary: '分配意向学员',
    access: 'lead:assign',
    input: ByIds.extend({ teacherId: reference('负责老师') }),
    writes: ['lead'],
    done: '分配成功！',
  }),
  convert: command(`${BASE}/convert`, {
    summary: '转为正式学员',
    access: 'lead:edit',
    input: ById.extend({
      /** The record that the child has already. */
      studentId: optional(reference('学员')),
      consentGuardian: LeadFields.shape.consentGuardian,
      ...Repeatable,
    }),
    output: z.object({ studentId: z.string(), clazzId: MaybeText, isNew: z.boolean() }),
    writes: ['lead', 'student'],
    headline: ({ isNew }: { isNew: boolean }) => ({
      message: isNew ? '已建立学员档案' : '已关联到原有的学员档案',
    }),
  }),
  funnel: query(`${BASE}/funnel`, {
    summary: '招生漏斗',
    access: 'lead:funnel',
    input: FunnelScope,
    output: z.object({
      total: FunnelCounts,
      byChannel: z.array(FunnelRow),
      byTeacher: z.array(FunnelRow),
    }),
    reads: TOPICS,
  }),
};
