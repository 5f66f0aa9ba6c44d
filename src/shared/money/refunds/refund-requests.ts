import {
  Amount,
  ById,
  codeOf,
  command,
  Keyword,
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
} from '@shared/platform';
import { refundCauses, requestStatuses } from './reckoning';

export const RefundRequest = z.object({
  id: z.string(),
  createTime: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  chargeId: MaybeText,
  serialNumber: MaybeText,
  className: MaybeText,
  cause: codeOf(refundCauses),
  reason: WithPhones,
  payMethod: z.string(),
  deductAmount: Amount,
  actualAmount: Amount,
  dueDate: z.string(),
  status: codeOf(requestStatuses),
  requesterName: z.string(),
  deciderName: MaybeText,
  verdict: MaybeWithPhones,
});
export type RefundRequest = z.infer<typeof RefundRequest>;

const Target = ById.extend(Repeatable);
const deciding = { writes: ['charge'] } as const;

export const refundRequests = {
  list: query('/edu/refundRequest/list', {
    summary: '退费申请',
    access: ['refund:add', 'refund:approve'],
    input: listInput({
      filters: { schoolId: 'text', status: 'text' },
      sortable: ['createTime', 'dueDate', 'actualAmount'],
      extra: { studentId: optional(reference('学员')), keyword: Keyword },
    }),
    output: pageOf(RefundRequest),
    dictText: { status: requestStatuses },
    reads: ['charge', 'student'],
  }),
  approve: command('/edu/refundRequest/approve', {
    ...deciding,
    summary: '批准退费',
    access: 'refund:approve',
    input: Target,
    done: '已批准，可以退款了',
  }),
  reject: command('/edu/refundRequest/reject', {
    ...deciding,
    summary: '驳回退费',
    access: 'refund:approve',
    input: Target.extend({ reason: text('原因', 200) }),
    done: '已驳回',
  }),
  withdraw: command('/edu/refundRequest/withdraw', {
    ...deciding,
    summary: '撤回退费申请',
    access: 'refund:add',
    input: Target,
    done: '已撤回',
  }),
};
