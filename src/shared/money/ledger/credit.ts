import {
  Amount,
  codeOf,
  command,
  exportEndpoints,
  flag,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  query,
  reference,
  Repeatable,
  text,
  WithPhones,
  z,
  type SheetDefinition,
} from '@shared/platform';
import { PAY_METHODS } from '../catalogue/pay-accounts';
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
  studentName: z.string(),
  kind: codeOf(postingKinds),
  amount: Amount.describe('Below zero, it takes back an earlier line'),
  payMethod: MaybeText,
  tradeNo: MaybeText,
  serialNumber: MaybeText.describe('Of the charge; null for the credit account'),
  className: MaybeText,
  receiptId: MaybeText,
  refundId: MaybeText,
  openingId: MaybeText.describe('Of credit that was brought in, by which it can be voided'),
  note: MaybeWithPhones,
  cashierName: z.string(),
});
export type StatementLine = z.infer<typeof StatementLine>;

export const ChildAccount = z.object({
  id: z.string().describe("The student's"),
  name: z.string(),
  left: z.array(z.string()).describe('Each class, pack and card that has something left, in words'),
  residueAmount: Amount,
  creditAmount: Amount,
  arrearsAmount: Amount,
  unpaidLessons: z.int(),
});
export type ChildAccount = z.infer<typeof ChildAccount>;

const statement = query('/edu/credit/statement', {
  summary: '学员资金明细',
  access: SEES_CHARGES,
  input: listInput({
    filters: { kind: 'text', businessDay: 'date' },
    sortable: ['createTime'],
    extra: { studentId, withSiblings: optional(flag('含兄弟姐妹')) },
  }),
  output: pageOf(StatementLine),
  dictText: { kind: postingKinds, payMethod: PAY_METHODS },
  reads: ['charge', 'student'],
});

const statementSheet: SheetDefinition<keyof StatementLine> = {
  label: '对账单',
  columns: [
    { field: 'createTime', title: '时间', kind: 'text' },
    { field: 'businessDay', title: '记账日', kind: 'date' },
    { field: 'studentName', title: '学员', kind: 'name' },
    { field: 'className', title: '班级或课时包', kind: 'text' },
    { field: 'serialNumber', title: '收费流水号', kind: 'identifier' },
    { field: 'kind', title: '项目', kind: 'choice', codes: postingKinds },
    { field: 'amount', title: '金额', kind: 'money' },
    { field: 'payMethod', title: '方式', kind: 'text' },
    { field: 'tradeNo', title: '交易单号', kind: 'identifier' },
    { field: 'note', title: '说明', kind: 'text' },
    { field: 'schoolName', title: '校区', kind: 'text' },
    { field: 'cashierName', title: '经办人', kind: 'name' },
  ],
};

export const credit = {
  balances: query('/edu/credit/queryByStudentId', {
    summary: '学员余额',
    access: [...SEES_CHARGES, 'charge:add'],
    input: z.object({ studentId }),
    output: z.array(Credit),
    reads: ['charge', 'student'],
  }),
  ofFamily: query('/edu/credit/queryFamily', {
    summary: '全家的剩余与欠费',
    access: SEES_CHARGES,
    input: z.object({ studentId }),
    output: z.array(ChildAccount),
    reads: ['charge', 'student', 'attendance'],
  }),
  voidOpening: command('/edu/credit/voidOpening', {
    summary: '作废迁入的储值或定金',
    access: 'charge:reverse',
    input: z.object({ ...Repeatable, openingId: reference('期初余额'), reason: text('原因', 200) }),
    writes: ['charge'],
    done: '已作废',
  }),
  statement,
  ...exportEndpoints(statement, 'charge:export', statementSheet),
};
