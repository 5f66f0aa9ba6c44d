// What a desk can do while its server is away, as it is queued and later delivered.
import {
  amount,
  integer,
  limits,
  optional,
  paragraphs,
  personName,
  phone,
  reference,
  text,
  textCode,
  timestamp,
  z,
  type StaffAccess,
} from '@shared/platform';
import { CHOOSE_A_STUDENT } from '@shared/students';
import { Mark } from '@shared/teaching';
import { PayMethodField } from '@shared/money';

export const deedKinds = {
  arrival: '签到',
  undoArrival: '撤销签到',
  callNote: '联系家长',
  departure: '离校',
  trial: '试听',
  roll: '点名',
  leave: '请假',
  lead: '意向登记',
  payment: '收款',
} as const;
export type DeedKind = keyof typeof deedKinds;

/** Each takes the right that it would with the server there. */
export const deedRights = {
  arrival: 'checkIn:add',
  undoArrival: 'checkIn:add',
  callNote: 'checkIn:add',
  departure: 'checkIn:add',
  trial: 'checkIn:add',
  roll: ['rollCall:take', 'rollCall:any'],
  leave: 'clazz:studentLeave',
  lead: 'lead:add',
  payment: 'charge:add',
} as const satisfies Record<DeedKind, StaffAccess>;

/** By the call that each stands for. */
export const trialSteps = {
  add: '签到',
  undo: '撤销签到',
  noteCall: '联系家长',
  depart: '离校',
  undoDeparture: '撤销离校',
} as const;

export const purposes = {
  arrears: '补缴欠费',
  class: '报名或续费',
  pack: '课时包',
  stored: '预存',
} as const;
export type Purpose = keyof typeof purposes;

const AtLesson = z.object({ lessonId: reference('课节'), studentId: reference('学员') });
const Person = z.object({ name: personName('学员姓名'), phone: phone('联系电话') });

export const OfflineLeave = AtLesson.extend({ reason: optional(text('请假原因', 200)) });

export const OfflineRoll = z.object({
  lessonId: reference('课节'),
  marks: z
    .array(
      z.object({
        studentId: reference('学员'),
        mark: Mark,
        seen: Mark.nullable().describe('What the desk had for the child before, if anything'),
      }),
      '点名内容不正确',
    )
    .max(limits.classSize, `一次最多点 ${limits.classSize} 人`),
});

export const OfflineLead = Person.extend({
  interestCourseName: optional(text('意向课程', 100)),
  remark: optional(paragraphs('备注', 500)),
});

export const OfflinePayment = z
  .object({
    studentId: optional(reference('学员')),
    /** In place of `studentId`. */
    student: Person.nullish(),
    purpose: textCode('用途', purposes),
    /** The order, class or pack. */
    targetId: optional(reference('收款项目')),
    lessonNumber: optional(integer('课节数', 1, limits.lessons)),
    amount: amount('实收金额'),
    payMethod: PayMethodField,
    tradeNo: optional(text('交易单号', 64)),
    remark: optional(text('备注', 100)),
  })
  .superRefine((payment, context) => {
    const ask = (field: keyof typeof payment, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (Boolean(payment.studentId) === Boolean(payment.student)) ask('studentId', CHOOSE_A_STUDENT);
    if (payment.purpose !== 'stored' && !payment.targetId) ask('targetId', '请选择收款项目!');
    if (payment.purpose === 'class' && !payment.lessonNumber) ask('lessonNumber', '请输入课节数!');
    if (payment.amount === 0) ask('amount', '实收金额须大于 0');
  });

const kind = <Kind extends DeedKind>(name: Kind): { kind: z.ZodLiteral<Kind> } => ({
  kind: z.literal(name),
});

export const Deed = z.discriminatedUnion(
  'kind',
  [
    AtLesson.extend(kind('arrival')),
    AtLesson.extend(kind('undoArrival')),
    AtLesson.extend({ ...kind('callNote'), callNote: text('联系结果', 200) }),
    AtLesson.extend({ ...kind('departure'), collector: text('接走的人', 50) }),
    z.object({
      ...kind('trial'),
      trialId: reference('试听'),
      step: textCode('事项', trialSteps),
      /** The call's note, or who collected. */
      text: optional(text('内容', 200)),
    }),
    OfflineRoll.extend(kind('roll')),
    OfflineLeave.extend(kind('leave')),
    OfflineLead.extend(kind('lead')),
    OfflinePayment.safeExtend({
      ...kind('payment'),
      slipNo: text('临时收据号', 20),
      /** The price that the family was told. */
      dueAmount: amount('应收金额'),
      /** A slip that was voided is delivered all the same, since the family may hold its paper. */
      voidReason: optional(text('作废原因', 100)),
    }),
  ],
  '没有这种离线记录',
);
/** With money in fen. */
export type Deed<Kind extends DeedKind = DeedKind> = Extract<z.output<typeof Deed>, { kind: Kind }>;
/** With money in yuan. */
export type SentDeed<Kind extends DeedKind = DeedKind> = Extract<
  z.input<typeof Deed>,
  { kind: Kind }
>;

export const OfflineEntry = z.object({
  /** Made by the desk. The server takes each once. */
  entryId: reference('离线记录'),
  time: timestamp('登记时间'),
  childName: optional(text('学员姓名', 50)),
  /** What was done, without the child's name. */
  summary: text('内容', 200),
  deed: Deed,
});
export type OfflineEntry = z.input<typeof OfflineEntry>;
