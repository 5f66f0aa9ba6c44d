import {
  amount,
  Amount,
  ById,
  codeOf,
  command,
  flag,
  integer,
  Keyword,
  labels,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  query,
  reference,
  Repeatable,
  text,
  textCode,
  WithPhones,
  z,
} from '@shared/platform';
import { Paid, PAY_METHODS } from '../catalogue/pay-accounts';
import { MAX_QUANTITY, PayMethodField } from '../charges/orders';
import { partOf } from '../entitlements/contract';
import { chargeKinds } from '../ledger/terms';
import { refundCauses, requestStatuses } from './reckoning';

const SEES_REFUNDS = ['student:charge', 'refund:list', 'refund:add'] as const;

/** Null where credit is paid out, which belongs to no charge. */
const OfCharge = z.object({
  chargeId: MaybeText,
  serialNumber: MaybeText.describe('Of the charge'),
  className: MaybeText,
  kind: codeOf(chargeKinds).nullable(),
  lessonNumber: z.number().nullable(),
  receivableAmount: Amount.nullable(),
  discountAmount: Amount.nullable(),
  residueLessonNumber: z.number().nullable().describe('Before the refund'),
  returnedLessonNumber: z.number().nullable(),
});

const Arithmetic = OfCharge.extend({
  studentId: z.string(),
  studentName: z.string(),
  schoolId: z.string(),
  pastNumber: z.number(),
  practicalAmount: Amount,
  coursePastAmount: Amount,
  residueAmount: Amount.describe('Below zero, it stays owed'),
  deductAmount: Amount,
  actualAmount: Amount,
  payMethod: z.string().nullable().describe('The first of `payments`'),
  payments: z.array(Paid),
});
export type Arithmetic = z.infer<typeof Arithmetic>;

export const RefundPreview = Arithmetic.extend({
  keptAmount: Amount.describe('What stays, in a refund of part'),
  needsApproval: z.boolean(),
  recentAmount: Amount.describe('Refunded to the family lately; it counts towards the line'),
  request: z
    .object({
      status: codeOf(requestStatuses),
      cause: codeOf(refundCauses),
      reason: WithPhones,
      payMethod: z.string(),
      lessonNumber: z.number().nullable(),
      deductAmount: Amount,
      actualAmount: Amount,
    })
    .nullable()
    .describe('Pending, or approved and not yet paid'),
  isInClass: z.boolean(),
  otherLessonNumber: z.int().describe('Left on other charges for the same class'),
  cancelledArrearsAmount: Amount.describe('Unpaid for the lessons that the refund cancels'),
  otherArrearsAmount: Amount.describe('Owed on the other charges of the student'),
  unpaidLessonNumber: z.int().describe('Attended with no charge, in any class'),
  dueDate: z.string(),
  warnings: z.array(z.string()),
  whyBlocked: MaybeText,
});
export type RefundPreview = z.infer<typeof RefundPreview>;

export const Refund = Arithmetic.extend({
  id: z.string(),
  createTime: z.string(),
  returnChargeTime: z.string(),
  businessDay: z.string().describe('After the day close, the next day'),
  returnSerialNumber: z.string(),
  organisationName: z.string(),
  schoolName: z.string(),
  studentNo: z.string(),
  studentPhone: WithPhones,
  classId: MaybeText,
  studentCourseName: MaybeText,
  chargeMode: z.int().nullable(),
  cause: codeOf(refundCauses),
  reason: MaybeWithPhones,
  cashierName: z.string(),
  approverName: MaybeText,
  payNames: MaybeText.describe('With their amounts, if there are several'),
  itemName: MaybeText.describe('Of goods or a fee that was returned'),
  quantity: z.int().nullable(),
  voidReason: MaybeWithPhones,
  printCount: z.int(),
});
export type Refund = z.infer<typeof Refund>;

const Terms = z.object({
  chargeId: optional(reference('收费记录')),
  /** These two, in place of a charge, ask for the student's credit at that campus. */
  studentId: optional(reference('学员')),
  schoolId: optional(reference('校区')),
  /** For part of a charge, the teaching that is given back; for part of the credit, how much. */
  lessonNumber: optional(partOf('退费数量')),
  amount: optional(amount('退还金额')),
  cause: optional(textCode('退费原因', refundCauses)),
  /** By default, what the charge's refund policy gives. */
  deductAmount: optional(amount('扣除金额')),
  /** By default it goes back as it came. This sends all of it one way, which may be another. */
  payMethod: optional(PayMethodField),
});
export type RefundTerms = z.output<typeof Terms>;

const namesSource = (terms: RefundTerms): unknown =>
  terms.chargeId ?? (terms.studentId && terms.schoolId);
const NO_SOURCE = { path: ['chargeId'], error: '请选择收费记录!' };

const Outcome = Arithmetic.extend({
  id: MaybeText.describe('Null while it awaits approval'),
  returnSerialNumber: MaybeText,
});

export const refunds = {
  list: query('/edu/returnCharge/list', {
    summary: '退费记录',
    access: SEES_REFUNDS,
    input: listInput({
      filters: { schoolId: 'text', classId: 'text', cause: 'text', returnChargeTime: 'date' },
      sortable: ['returnChargeTime', 'createTime', 'actualAmount'],
      extra: { studentId: optional(reference('学员')), keyword: Keyword },
    }),
    output: pageOf(Refund),
    dictText: { chargeMode: labels.chargeMode, cause: refundCauses, payMethod: PAY_METHODS },
    reads: ['charge', 'student', 'class'],
  }),
  get: query('/edu/returnCharge/queryById', {
    summary: '退费单',
    access: SEES_REFUNDS,
    input: ById,
    output: Refund,
    reads: ['charge'],
  }),
  preview: query('/edu/returnCharge/preview', {
    summary: '退费试算',
    access: 'refund:add',
    input: Terms.refine(namesSource, NO_SOURCE),
    output: RefundPreview,
    // Not 'charge': once the refund is made, there is nothing left to preview.
    reads: [],
  }),
  add: command('/edu/returnCharge/add', {
    summary: '退费',
    access: 'refund:add',
    input: Terms.extend({
      ...Repeatable,
      reason: text('退费说明', 200),
      /** The figure that the family was told. If it has changed since, the refund is refused. */
      actualAmount: optional(amount('实退金额')),
      quitsClass: optional(flag('同时退班')),
    }).refine(namesSource, NO_SOURCE),
    output: Outcome,
    writes: ['charge', 'enrolment'],
    headline: ({ id }: z.infer<typeof Outcome>) => ({
      message: id ? '退费成功！' : '已提交审批，批准后再来退款',
    }),
  }),
  returnItem: command('/edu/returnCharge/returnItem', {
    summary: '退货',
    access: 'refund:add',
    input: z.object({
      ...Repeatable,
      saleId: reference('物品'),
      quantity: integer('数量', 1, MAX_QUANTITY),
      reason: text('原因', 200),
      /** False for goods that cannot be sold again. */
      isRestocked: optional(flag('放回库存')),
    }),
    output: z.object({ id: z.string() }),
    writes: ['charge'],
    done: '退货成功！',
  }),
  reverse: command('/edu/returnCharge/reverse', {
    summary: '撤销退费',
    access: 'charge:reverse',
    input: ById.extend({ ...Repeatable, reason: text('原因', 200) }),
    writes: ['charge', 'attendance'],
    done: '退费已撤销',
  }),
  markPrinted: command('/edu/returnCharge/markPrinted', {
    summary: '打印退费单',
    access: SEES_REFUNDS,
    input: ById.extend(Repeatable),
    writes: ['charge'],
    done: '退费单已送往打印机',
  }),
};
