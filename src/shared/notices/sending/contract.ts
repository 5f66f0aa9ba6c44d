import {
  command,
  Keyword,
  listInput,
  MaybeText,
  optional,
  pageOf,
  query,
  reference,
  WithPhones,
  z,
  type Endpoint,
  type Permission,
} from '@shared/platform';

/** What the server finds out and tells by itself, by day. */
const newsKinds = {
  lessonUsed: '扣课通知',
  timeChange: '改期通知',
  lowBalance: '续费提醒',
  expiry: '到期提醒',
  invitation: '续班邀请',
} as const;
export type NewsKind = keyof typeof newsKinds;

export const isNews = (kind: string): kind is NewsKind => Object.hasOwn(newsKinds, kind);

export const noticeKinds = {
  classBegin: '开班通知',
  classChange: '调课通知',
  lessonBegin: '上课通知',
  arrival: '到校通知',
  departure: '离校通知',
  ...newsKinds,
} as const;
export type NoticeKind = keyof typeof noticeKinds;

export const messageStatuses = {
  pending: '正在发送',
  sent: '微信已受理',
  delivered: '已送达',
  unsent: '未发送',
  failed: '发送失败',
  unknown: '结果不明',
} as const;
export type MessageStatus = keyof typeof messageStatuses;

export const Message = z.object({
  id: z.string(),
  createTime: z.string(),
  batchId: z.string(),
  schoolId: z.string(),
  classId: z.string().describe('Empty, like its name, for the expiry of a pack or a card'),
  className: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  phone: WithPhones,
  recipient: MaybeText.describe('Whose WeChat it is for. Each bound parent has a row'),
  kind: z.string(),
  text: z.string().describe('The notice in words, to pass on by hand'),
  status: z.string(),
  reason: MaybeText,
  wechatError: MaybeText.describe("WeChat's `errcode` and `errmsg`, for whoever sets it up"),
  senderName: z.string(),
});
export type Message = z.infer<typeof Message>;

const ToClass = z.object({
  classId: reference('班级'),
  /** Of the caller's choosing: the same one sends nothing more, and `list` finds the results by it. */
  batchId: optional(reference('批次')),
});

export type NoticeEndpoint<Input extends z.ZodType = z.ZodType> = Endpoint<
  Input,
  z.ZodBoolean,
  Permission
>;

function notice<Input extends z.ZodType>(
  name: string,
  summary: string,
  access: Permission,
  input: Input,
): NoticeEndpoint<Input> {
  return command(`/wx/msg/${name}`, {
    summary,
    access,
    methods: ['GET', 'POST'],
    input,
    output: z.boolean().describe('Whether it is on its way to anyone'),
    writes: ['notice'],
    headline: (isOnItsWay) => ({
      message: isOnItsWay
        ? '通知已提交，各位家长的结果见“微信通知”'
        : '通知没有发给任何人。原因和可以转告的内容见“微信通知”',
    }),
    fallsShort: (isOnItsWay) => !isOnItsWay,
  });
}

export const notices = {
  classBegin: notice('sendClassBeginMsg', '发开班通知', 'clazz:sendBeginClassMsg', ToClass),
  classBeginToStudent: notice(
    'sendClassBeginMsgToStudent',
    '给一位学员发开班通知',
    'clazz:sendClassBeginMsg',
    ToClass.extend({ studentId: reference('学员') }),
  ),
  classChange: notice(
    'sendChangeClassMsg',
    '发调课通知',
    'clazz:sendChangeClassMsg',
    ToClass.extend({ lessonId: optional(reference('课节')) }),
  ),
  lessonBegin: notice(
    'sendLessonBeginNotice',
    '发上课通知',
    'clazz:sendLessonBegin',
    ToClass.extend({ lessonId: reference('课节') }),
  ),
  list: query('/wx/msg/list', {
    summary: '微信通知记录',
    access: [
      'notice:list',
      'clazz:sendBeginClassMsg',
      'clazz:sendClassBeginMsg',
      'clazz:sendChangeClassMsg',
      'clazz:sendLessonBegin',
    ],
    input: listInput({
      filters: {
        batchId: 'text',
        classId: 'text',
        schoolId: 'text',
        kind: 'text',
        status: 'text',
        createTime: 'date',
      },
      sortable: ['createTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(Message),
    dictText: { kind: noticeKinds, status: messageStatuses },
    reads: ['notice'],
  }),
};

/** The one reason for not sending a message that leaves nobody to be told. */
export const TOLD_ALREADY = '10 分钟内已发过同样的通知';
