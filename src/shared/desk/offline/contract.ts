import {
  amount,
  Amount,
  ById,
  codeOf,
  command,
  commands,
  integer,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  orderedBy,
  pageOf,
  query,
  reference,
  Repeatable,
  Stamped,
  text,
  timestamp,
  WithPhones,
  z,
} from '@shared/platform';
import { PayMethodField } from '@shared/money';
import { DeskCopy } from './copy';
import { deedKinds, OfflineEntry } from './deeds';

export const entryStates = {
  held: '待处理',
  applied: '已入账',
  stored: '已转为预存',
  dismissed: '不入账',
} as const;
export type EntryState = keyof typeof entryStates;

export const DeliveredEntry = Stamped.extend({
  schoolId: z.string(),
  time: z.string().describe('When it was done at the desk'),
  kind: codeOf(deedKinds),
  studentId: MaybeText,
  childName: MaybeText,
  phone: MaybeWithPhones.describe('Of a child who is not on file, while it is held'),
  summary: WithPhones,
  amount: Amount.nullable(),
  payMethod: MaybeText,
  slipNo: MaybeText,
  deskName: z.string(),
  authorName: z.string(),
  state: codeOf(entryStates),
  reason: MaybeWithPhones.describe('Why it was held'),
  note: MaybeWithPhones.describe('Why it was dismissed'),
  settlerName: MaybeText,
  receiptId: MaybeText,
});
export type DeliveredEntry = z.output<typeof DeliveredEntry>;

/** Made by the desk, and stored only as its hash. It proves whose entries are whose, and opens nothing. */
const secret = text('离线凭证', 100).pipe(z.string().min(32, '离线凭证不正确'));
const Signature = z.object({ secret, schoolId: reference('校区'), deskName: text('电脑名称', 64) });

export const OFFLINE_TOPICS = [
  'offline',
  'attendance',
  'charge',
  'schedule',
  'enrolment',
  'student',
  'lead',
] as const;

const Settling = ById.extend({
  ...Repeatable,
  studentId: optional(reference('学员')).describe('For money: in place of the child that it names'),
  payMethod: optional(PayMethodField).describe('In place of an account that is no longer in use'),
});
const settling = commands({ access: 'offline:settle', writes: OFFLINE_TOPICS });

export const offline = {
  copy: query('/edu/offline/copy', {
    summary: '离线副本',
    access: 'signedIn',
    isLong: true,
    output: DeskCopy,
    reads: [...OFFLINE_TOPICS, 'class', 'dictionary'],
  }),
  openPass: command('/edu/offline/openPass', {
    summary: '登记可以离线工作的电脑',
    access: 'signedIn',
    input: Signature,
    writes: [],
  }),
  /** By the secret alone, since a desk that is locked or signed out may still hold money. */
  report: command('/edu/offline/report', {
    summary: '报告尚未上传的离线记录',
    access: 'public',
    isDraft: true,
    input: z.object({
      secret,
      copyUntil: optional(timestamp('副本有效期')).describe('Left out once the copy has gone'),
      pendingCount: integer('记录数', 0, 1_000_000),
      pendingAmount: amount('金额'),
    }),
    output: z.object({ isKnown: z.boolean() }),
    writes: [],
  }),
  deliver: command('/edu/offline/deliver', {
    summary: '上传离线记录',
    access: 'signedIn',
    worksLocked: true,
    input: OfflineEntry.extend({
      ...Signature.shape,
      authorId: reference('经办人'),
      authorName: text('经办人', 50),
    }),
    output: z.object({ state: codeOf(entryStates) }),
    writes: OFFLINE_TOPICS,
  }),
  list: query('/edu/offline/list', {
    summary: '离线记录',
    access: 'offline:list',
    input: orderedBy(
      listInput({
        filters: { schoolId: 'text', state: 'text', kind: 'text', time: 'date' },
        sortable: ['time'],
        extra: { keyword: optional(text('搜索内容', 50)) },
      }),
      'time',
      'desc',
    ),
    output: pageOf(DeliveredEntry),
    reads: ['offline', 'student'],
  }),
  retry: settling('/edu/offline/retry', {
    summary: '离线记录照原样入账',
    input: Settling,
    output: DeliveredEntry,
    done: '已入账',
  }),
  store: settling('/edu/offline/store', {
    summary: '离线收款转为预存',
    input: Settling,
    output: DeliveredEntry,
    done: '已转为预存',
  }),
  dismiss: settling('/edu/offline/dismiss', {
    summary: '离线记录不入账',
    input: ById.extend({ ...Repeatable, reason: text('原因', 200) }),
    output: DeliveredEntry,
    writes: ['offline', 'dayClose'],
    done: '已记为不入账',
  }),
};
