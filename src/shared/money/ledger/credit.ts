import {
  Amount,
  codeOf,
  listInput,
  MaybeText,
  MaybeWithPhones,
  pageOf,
  query,
  reference,
  WithPhones,
  z,
} from '@shared/platform';
import { SEES_CHARGES } from '../charges/contract';
import { postingKinds } from './terms';

const studentId = reference('学员');

const Credit = z.object({
  schoolId: z.string(),
  schoolName: z.string(),
  creditAmount: Amount.describe("The student's own"),
  familyAmount: Amount.describe("With the siblings', all of which an order can spend"),
  deposits: z.array(WithPhones).describe('What the deposits in it are for'),
});

export const StatementLine = z.object({
  id: z.string(),
  createTime: z.string(),
  businessDay: z.string(),
  schoolName: z.string(),
  kind: codeOf(postingKinds),
  amount: Amount.describe('Below zero, it takes back an earlier line'),
  payMethod: MaybeText,
  tradeNo: MaybeText,
  serialNumber: MaybeText.describe('Of the charge; null for the credit account'),
  className: MaybeText,
  receiptId: MaybeText,
  refundId: MaybeText,
  note: MaybeWithPhones,
  cashierName: z.string(),
});
export type StatementLine = z.infer<typeof StatementLine>;

export const credit = {
  balances: query('/edu/credit/queryByStudentId', {
    summary: '学员余额',
    access: [...SEES_CHARGES, 'charge:add'],
    input: z.object({ studentId }),
    output: z.array(Credit),
    reads: ['charge', 'student'],
  }),
  statement: query('/edu/credit/statement', {
    summary: '学员资金明细',
    access: SEES_CHARGES,
    input: listInput({ filters: { kind: 'text' }, sortable: ['createTime'], extra: { studentId } }),
    output: pageOf(StatementLine),
    dictText: { kind: postingKinds },
    reads: ['charge'],
  }),
};
