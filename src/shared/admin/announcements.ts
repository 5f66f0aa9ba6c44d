import {
  ById,
  command,
  commands,
  date,
  Keyword,
  labels,
  listInput,
  MaybeText,
  Option,
  optional,
  pageOf,
  paragraphs,
  query,
  recordEndpoints,
  reference,
  references,
  Stamped,
  text,
  textCode,
  z,
} from '@shared/platform';

export const SendStatus = { draft: '0', released: '1', revoked: '2' } as const;
export const Category = { notice: '1', system: '2' } as const;
export const UNREAD = '0';

// Other clients of this protocol send a time of day too.
const lastDay = z.preprocess(
  (sent: string) => (typeof sent === 'string' ? sent.replace(/ \d\d:\d\d:\d\d$/, '') : sent),
  date('截止日期'),
);

const AnnouncementFields = z.object({
  titile: text('标题', 100),
  msgContent: paragraphs('正文', 50_000).describe('HTML; only plain formatting and links are kept'),
  priority: optional(textCode('优先级', labels.priority)),
  msgCategory: optional(textCode('类型', labels.msgCategory)),
  msgType: textCode('接收范围', labels.msgType),
  schoolIds: optional(references('请选择校区')),
  userIds: optional(references('请选择员工')),
  endTime: optional(lastDay),
});

/** What its readers see. */
export const Notice = z.object({
  id: z.string(),
  titile: z.string(),
  msgContent: z.string(),
  priority: z.string(),
  msgCategory: z.string(),
  sender: MaybeText,
  senderName: MaybeText,
  sendTime: MaybeText,
  createTime: z.string(),
});
export type Notice = z.infer<typeof Notice>;

export const Announcement = Stamped.extend({
  ...Notice.shape,
  msgType: z.string(),
  schoolIds: MaybeText,
  userIds: MaybeText,
  endTime: MaybeText,
  sendStatus: z.string(),
  cancelTime: MaybeText,
  readerCount: z.int(),
  readCount: z.int(),
});
export type Announcement = z.infer<typeof Announcement>;

/** One reader's copy: `id` is the copy's, and `anntId` the announcement's. */
export const InboxItem = Notice.extend({
  anntId: z.string(),
  userId: z.string(),
  readFlag: z.string(),
});
export type InboxItem = z.infer<typeof InboxItem>;

/** The newest five of each kind; the totals count them all. */
export const Unread = z.object({
  anntMsgList: z.array(Notice),
  anntMsgTotal: z.int(),
  sysMsgList: z.array(Notice),
  sysMsgTotal: z.int(),
});
export type Unread = z.infer<typeof Unread>;

const dictText = { priority: labels.priority, msgCategory: labels.msgCategory };

const { get, ...records } = recordEndpoints('/sys/annountCement', {
  label: '公告',
  noun: 'announcement',
  topics: ['announcement'],
  fields: AnnouncementFields,
  row: Announcement,
  list: listInput({
    filters: { titile: 'text', priority: 'text', msgCategory: 'text', sendStatus: 'text' },
    sortable: ['createTime', 'sendTime'],
    extra: { keyword: Keyword },
  }),
  dictText: { ...dictText, msgType: labels.msgType, sendStatus: labels.sendStatus },
});

const publishing = {
  access: 'announcement:release',
  methods: ['GET'],
  input: ById,
  writes: ['announcement'],
} as const;

export const announcements = {
  ...records,
  /** For its readers as well as its authors. */
  get: query(get.path, {
    summary: get.summary,
    access: 'signedIn',
    input: ById,
    output: Announcement.or(Notice),
    reads: ['announcement'],
  }),
  release: command('/sys/annountCement/doReleaseData', {
    ...publishing,
    summary: '发布公告',
    done: '已发布',
  }),
  revoke: command('/sys/annountCement/doReovkeData', {
    ...publishing,
    summary: '撤销公告',
    done: '已撤销',
  }),
  addressees: query('/sys/annountCement/queryAddressees', {
    summary: '可以接收公告的员工',
    access: ['announcement:add', 'announcement:edit'],
    output: z.array(Option.extend({ username: z.string(), initials: z.string() })),
    reads: ['user'],
  }),
};

const marking = commands({
  access: 'signedIn',
  methods: ['PUT'],
  writes: ['announcement'],
});

export const inbox = {
  unread: query('/sys/annountCement/listByUser', {
    summary: '我的未读消息',
    access: 'signedIn',
    output: Unread,
    reads: ['announcement'],
  }),
  list: query('/sys/sysAnnouncementSend/getMyAnnouncementSend', {
    summary: '我的消息',
    access: 'signedIn',
    input: listInput({
      filters: { titile: 'text', sender: 'text', msgCategory: 'text', readFlag: 'text' },
      sortable: ['sendTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(InboxItem),
    dictText,
    reads: ['announcement'],
  }),
  markRead: marking('/sys/sysAnnouncementSend/editByAnntIdAndUserId', {
    summary: '阅读公告',
    input: z.object({ announcementId: reference('公告') }),
    spellings: { announcementId: 'anntId' },
  }),
  markAllRead: marking('/sys/sysAnnouncementSend/readAll', {
    summary: '全部标为已读',
    done: '已全部标为已读',
  }),
};
