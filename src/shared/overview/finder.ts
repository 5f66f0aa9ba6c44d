import { Keyword, MaybeText, query, z } from '@shared/platform';
import { Student } from '@shared/students';
import { Class } from '@shared/teaching';
import { ReceiptBrief, Refund, SaleOrder } from '@shared/money';
import { Lead } from '@shared/desk';

/** Few enough that every kind is a few key presses away. */
export const FOUND_OF_A_KIND = 5;

function closest<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ records: z.ZodArray<Row>; hasMore: z.ZodBoolean }> {
  return z.object({ records: z.array(row), hasMore: z.boolean() });
}

const child = { id: true, name: true, phone: true, grade: true, schoolName: true } as const;

/** A kind that the caller may not list has no records. */
export const Found = z.object({
  students: closest(Student.pick({ ...child, no: true, archiveTime: true })),
  leads: closest(Lead.pick(child)).describe('Those who have not become students'),
  classes: closest(
    Class.pick({
      id: true,
      className: true,
      classState: true,
      teacherName: true,
      schoolName: true,
    }),
  ),
  receipts: closest(
    ReceiptBrief.pick({ id: true, serialNumber: true, paidAmount: true }).extend({
      studentName: z.string(),
      className: z.string(),
      isVoid: z.boolean(),
      tradeNo: MaybeText.describe('If it was found by that'),
    }),
  ),
  orders: closest(
    SaleOrder.pick({ id: true, serialNumber: true, studentName: true, summary: true }).extend({
      isVoid: z.boolean(),
    }),
  ),
  refunds: closest(
    Refund.pick({
      id: true,
      returnSerialNumber: true,
      studentName: true,
      className: true,
      actualAmount: true,
    }),
  ),
  screens: closest(z.object({ path: z.string(), title: z.string(), group: MaybeText })),
});
export type Found = z.infer<typeof Found>;

export const finder = {
  search: query('/edu/finder/search', {
    summary: '全局查找',
    access: 'signedIn',
    input: z.object({ keyword: Keyword }),
    output: Found,
    reads: ['student', 'lead', 'class', 'enrolment', 'charge', 'role'],
  }),
};
