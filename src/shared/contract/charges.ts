import { z } from '../zod';
import { labels } from '../labels';
import { limits } from '../limits';
import { chargeStatuses } from '../rules/balance';
import { refundPolicies } from '../rules/refund';
import { CLASS_ID_SPELLING, query } from './endpoint';
import {
  Amount,
  amount,
  codeOf,
  integer,
  MaybeText,
  MaybeWithPhones,
  numericCode,
  optional,
  reference,
  text,
  textCode,
  WithPhones,
} from './fields';
import { Keyword, listInput, pageOf } from './lists';

export const MAX_ORDER_LINES = 10;

export const PayMethod = textCode('支付方式', labels.payMethod);
const Tender = z.object({ amount: amount('实收金额'), payMethod: PayMethod });

const GoodsLine = z.object({
  name: text('教材名称', 50),
  unitPrice: amount('单价'),
  quantity: integer('数量', 1, 999),
});

export const ChargeOrder = z
  .object({
    chargeMode: numericCode('收费方式', labels.chargeMode),
    lessonNumber: integer('课节数', 1, limits.lessons),
    /** The price that the clerk quoted. If the class's has changed since, the charge is refused. */
    lessonPrice: optional(amount('课节单价')),
    discountAmount: optional(amount('优惠金额')),
    discountReason: optional(text('优惠原因', 100)),
    goods: z.array(GoodsLine).max(MAX_ORDER_LINES, `教材最多 ${MAX_ORDER_LINES} 项`).nullish(),
    practicalAmount: optional(amount('实收金额')),
    payMethod: optional(PayMethod),
    /** In place of the two fields above, for a split payment. */
    payments: z.array(Tender).max(MAX_ORDER_LINES, `付款最多 ${MAX_ORDER_LINES} 笔`).nullish(),
    remark: optional(text('备注', 200)),
  })
  .transform(({ practicalAmount, payMethod, payments, ...order }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const paidAtOnce = practicalAmount ?? undefined;

    if (order.discountAmount && !order.discountReason) refuse('discountReason', '请输入优惠原因!');
    if (payments && paidAtOnce !== undefined) refuse('payments', '实收金额与分笔付款只能填一种');
    if (!payments && paidAtOnce === undefined) refuse('practicalAmount', '请输入实收金额!');
    if (paidAtOnce && !payMethod) refuse('payMethod', '请选择支付方式!');

    return {
      ...order,
      goods: order.goods ?? [],
      discountAmount: order.discountAmount ?? 0,
      payments: payments ?? (paidAtOnce && payMethod ? [{ amount: paidAtOnce, payMethod }] : []),
    };
  });

export const Charge = z.object({
  id: z.string(),
  serialNumber: z.string(),
  chargeTime: z.string(),
  createTime: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  studentId: z.string(),
  studentNo: z.string(),
  studentName: z.string(),
  phone: WithPhones,
  classId: z.string(),
  className: z.string(),
  courseName: z.string(),
  chargeMode: z.int(),
  lessonNumber: z.int(),
  lessonPrice: Amount,
  receivableAmount: Amount,
  discountAmount: Amount,
  discountReason: MaybeText,
  practicalAmount: Amount.describe('Tuition received or carried in, in yuan; goods are apart'),
  arrearsAmount: Amount,
  goodsAmount: Amount,
  pastLessonNumber: z.int(),
  residueLessonNumber: z.int(),
  courseRemoveAmount: Amount,
  residueAmount: Amount,
  owedAmount: Amount.describe('The part of the arrears that is for lessons already taken'),
  writtenOffAmount: Amount,
  deductAmount: Amount,
  refundedAmount: Amount,
  carriedOutAmount: Amount,
  status: codeOf(chargeStatuses),
  closeTime: MaybeText,
  closeReason: MaybeWithPhones,
  refundPolicy: codeOf(refundPolicies),
  overrideReason: MaybeText,
  returnSerialNumber: MaybeText,
  receiptId: MaybeText,
  cashierName: z.string(),
  remark: MaybeWithPhones,
});
export type Charge = z.infer<typeof Charge>;

export const UnpaidLesson = z.object({
  id: z.string(),
  createTime: z.string(),
  schoolId: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  classId: z.string(),
  className: z.string(),
  number: z.int(),
  lessonDate: z.string(),
});
export type UnpaidLesson = z.infer<typeof UnpaidLesson>;

export const charges = {
  list: query('/edu/charge/list', {
    summary: '收费记录',
    access: ['student:charge', 'charge:list'],
    input: listInput({
      filters: {
        serialNumber: 'text',
        schoolId: 'text',
        classId: 'text',
        chargeMode: 'number',
        status: 'text',
        chargeTime: 'date',
      },
      sortable: ['chargeTime', 'createTime', 'serialNumber', 'receivableAmount'],
      extra: { studentId: optional(reference('学员')), keyword: Keyword },
    }),
    spellings: CLASS_ID_SPELLING,
    output: pageOf(Charge),
    dictText: { chargeMode: labels.chargeMode, status: chargeStatuses },
    reads: ['charge', 'student', 'class', 'course'],
  }),
  unpaidLessons: query('/edu/charge/unpaidLessonList', {
    summary: '未缴费课节',
    access: ['student:charge', 'charge:list'],
    input: listInput({
      filters: { schoolId: 'text', classId: 'text' },
      sortable: ['lessonDate'],
      extra: { studentId: optional(reference('学员')) },
    }),
    spellings: CLASS_ID_SPELLING,
    output: pageOf(UnpaidLesson),
    reads: ['charge', 'student', 'class'],
  }),
};
