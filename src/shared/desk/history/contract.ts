// What a school's former system recorded. It is only ever read: no ledger, report or balance knows of it.
import {
  Amount,
  Hundredths,
  listInput,
  MaybeText,
  MaybeWithPhones,
  orderedBy,
  pageOf,
  query,
  WithPhones,
  z,
} from '@shared/platform';
import { SEES_CHARGES } from '@shared/money';

const PastRecord = z.object({
  id: z.string(),
  createTime: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  studentNo: z.string(),
  phone: WithPhones,
  schoolId: z.string(),
  schoolName: z.string(),
  day: z.string(),
  className: MaybeText,
  status: MaybeText.describe('In the words of the former system'),
  remark: MaybeWithPhones,
});
export type PastRecord = z.infer<typeof PastRecord>;

export const PastAttendance = PastRecord.extend({
  courseName: MaybeText,
  units: Hundredths.nullable(),
  teacher: MaybeText,
});
export type PastAttendance = z.infer<typeof PastAttendance>;

export const PastPayment = PastRecord.extend({
  type: MaybeText,
  item: MaybeText,
  amount: Amount.describe('Negative for a refund'),
  method: MaybeText,
  receiptNo: MaybeText,
  cashier: MaybeText,
});
export type PastPayment = z.infer<typeof PastPayment>;

const listing = {
  input: orderedBy(
    listInput({ filters: { studentId: 'text', schoolId: 'text', day: 'date' }, sortable: ['day'] }),
    'day',
    'desc',
  ),
  reads: ['student'],
} as const;

export const history = {
  attendance: query('/edu/pastAttendance/list', {
    ...listing,
    summary: '迁入前考勤',
    access: 'student:kaoqin',
    output: pageOf(PastAttendance),
  }),
  payments: query('/edu/pastPayment/list', {
    ...listing,
    summary: '迁入前缴费',
    access: SEES_CHARGES,
    output: pageOf(PastPayment),
  }),
};
