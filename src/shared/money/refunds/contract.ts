import {
  amount,
  Amount,
  ById,
  codeOf,
  command,
  flag,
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
import { PayMethod } from '../charges/orders';
import { refundCauses, requestStatuses } from './reckoning';

const SEES_REFUNDS = ['student:charge', 'refund:list', 'refund:add'] as const;

/** Null where credit is paid out, which belongs to no charge. */
const OfCharge = z.object({
  chargeId: MaybeText,
  serialNumber: MaybeText.describe('Of the charge'),
  className: MaybeText,
  lessonNumber: z.int().nullable(),
  receivableAmount: Amount.nullable(),
  discountAmount: Amount.nullable(),
  residueLessonNumber: z.int().nullable(),
});

const Arithmetic = OfCharge.extend({
  studentId: z.string(),
  studentName: z.string(),
  schoolId: z.string(),
  pastNumber: z.int(),
  practicalAmount: Amount,
  coursePastAmount: Amount,
  residueAmount: Amount.describe('Below zero, it stays owed'),
  deductAmount: Amount,
  actualAmount: Amount,
  payMethod: codeOf(labels.payMethod).nullable(),
});
export type Arithmetic = z.infer<typeof Arithmetic>;

export const RefundPreview = Arithmetic.extend({
  needsApproval: z.boolean(),
  recentAmount: Amount.describe('Refunded to the family lately; it counts towards the line'),
  request: z
    .object({
      status: codeOf(requestStatuses),
      cause: codeOf(refundCauses),
      reason: WithPhones,
      payMethod: codeOf(labels.payMethod),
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
  printCount: z.int(),
});
export type Refund = z.infer<typeof Refund>;

const Terms = z.object({
  chargeId: optional(reference('收费记录')),
  /** These two, in place of a charge, ask for all of the student's credit at that campus. */
  studentId: optional(reference('学员')),
  schoolId: optional(reference('校区')),
  cause: optional(textCode('退费原因', refundCauses)),
  /** By default, what the charge's refund policy gives. */
  deductAmount: optional(amount('扣除金额')),
  /** By default, the way in which most of it was paid. */
  payMethod: optional(PayMethod),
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
    dictText: { chargeMode: labels.chargeMode, cause: refundCauses, payMethod: labels.payMethod },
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
  markPrinted: command('/edu/returnCharge/markPrinted', {
    summary: '打印退费单',
    access: SEES_REFUNDS,
    input: ById.extend(Repeatable),
    writes: ['charge'],
    done: '退费单已送往打印机',
  }),
};
