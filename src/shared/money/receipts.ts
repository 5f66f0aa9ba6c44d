import {
  Amount,
  ById,
  codeOf,
  command,
  MaybeText,
  MaybeWithPhones,
  queries,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';
import { Paid } from './catalogue/pay-accounts';
import { Charge } from './charges/contract';
import { chargeKinds, itemKinds } from './ledger/terms';

const access = ['student:charge', 'charge:list', 'charge:add'] as const;

/** Its names and amounts are those of the day it was issued. */
export const Receipt = Charge.pick({
  id: true,
  orderId: true,
  serialNumber: true,
  createTime: true,
  schoolName: true,
  studentNo: true,
  studentName: true,
  className: true,
  courseName: true,
  cashierName: true,
  chargeMode: true,
  lessonNumber: true,
  lessonPrice: true,
  receivableAmount: true,
  discountAmount: true,
  discountReason: true,
  arrearsAmount: true,
  remark: true,
}).extend({
  chargeId: MaybeText.describe('The first, whose mode, lessons and unit price these are'),
  lines: z
    .array(
      z.object({
        kind: codeOf(chargeKinds),
        name: z.string(),
        siblingName: MaybeText,
        lessonNumber: z.number(),
        giftLessonNumber: z.number(),
        lessonPrice: Amount,
        receivableAmount: Amount,
        validity: MaybeText,
      }),
    )
    .describe('The teaching in its order'),
  businessDay: z.string().describe('After the day close, the next day'),
  organisationName: z.string(),
  /** Once it has been printed, further copies are marked as reprints. */
  printCount: z.int(),
  goods: z.array(
    z.object({
      kind: codeOf(itemKinds),
      name: z.string(),
      unitPrice: Amount,
      quantity: z.int(),
      amount: Amount,
    }),
  ),
  payments: z.array(Paid.extend({ tradeNo: z.string().optional() })),
  dueAmount: Amount,
  creditAmount: Amount,
  paidAmount: Amount,
  /** Its order's. It differs from the receipt's own for a later instalment. */
  chargeSerialNumber: z.string(),
  voidReason: MaybeWithPhones,
});
export type Receipt = z.infer<typeof Receipt>;

export const ReceiptBrief = Receipt.pick({
  id: true,
  serialNumber: true,
  createTime: true,
  cashierName: true,
  paidAmount: true,
  voidReason: true,
}).extend({
  whyReversal: MaybeText.describe('Why voiding it takes the right to reverse, if it does'),
});
export type ReceiptBrief = z.infer<typeof ReceiptBrief>;

const reading = queries({ access, reads: ['charge'] });

export const receipts = {
  ofCharge: reading('/edu/receipt/queryByChargeId', {
    summary: '一笔收费的收据',
    input: z.object({ chargeId: reference('收费记录') }),
    output: z.array(ReceiptBrief),
  }),
  void: command('/edu/receipt/void', {
    summary: '作废补缴收据',
    access: ['charge:void', 'charge:reverse'],
    input: ById.extend({ ...Repeatable, reason: text('原因', 200) }),
    writes: ['charge'],
    done: '已作废',
  }),
  get: reading('/edu/receipt/queryById', {
    summary: '收据',
    input: ById,
    output: Receipt,
  }),
  markPrinted: command('/edu/receipt/markPrinted', {
    summary: '打印收据',
    access,
    input: ById.extend(Repeatable),
    writes: ['charge'],
    done: '收据已送往打印机',
  }),
};
