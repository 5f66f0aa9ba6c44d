import { sql } from 'kysely';
import {
  requestStatuses,
  type RefundRequest,
  type refundRequests,
  type RequestStatus,
} from '@shared/money';
import {
  paginate,
  Refusal,
  requireRow,
  updateRecord,
  type Context,
  type Db,
  type Handlers,
  type Query,
  type Tables,
} from '@server/platform';
import { studentMatches } from '@server/students';
import { orOwnName } from '../charges/view';
import { REQUEST } from './live';

export function requestView(db: Db): Query<'refundRequest', RefundRequest> {
  return db
    .selectFrom('refundRequest')
    .innerJoin('student', 'student.id', 'refundRequest.studentId')
    .innerJoin('department', 'department.id', 'refundRequest.campusId')
    .innerJoin('account as requester', 'requester.id', 'refundRequest.requesterId')
    .leftJoin('account as decider', 'decider.id', 'refundRequest.deciderId')
    .leftJoin('charge', 'charge.id', 'refundRequest.chargeId')
    .leftJoin('class', 'class.id', 'charge.classId')
    .selectAll('refundRequest')
    .select([
      'department.id as schoolId',
      'department.name as schoolName',
      'student.name as studentName',
      'charge.serialNumber',
      orOwnName(sql`class.name`).as('className'),
      'requester.realname as requesterName',
      'decider.realname as deciderName',
    ]);
}

async function move(
  context: Context,
  id: string,
  from: RequestStatus[],
  columns: Partial<Tables['refundRequest']>,
): Promise<void> {
  const request = await requireRow(context.db, requestView(context.db), id, REQUEST.label);
  if (!from.includes(request.status))
    throw new Refusal(`这份申请现在是“${requestStatuses[request.status]}”，不能这样处理`);
  return updateRecord(context, REQUEST, { id }, columns);
}

export const refundRequestHandlers: Handlers<typeof refundRequests> = {
  list(input, { db, caller }) {
    let view = requestView(db);
    if (input.studentId) view = view.where('refundRequest.studentId', '=', input.studentId);
    if (input.keyword) view = view.where(studentMatches(input.keyword, caller));
    return paginate(db, view, input);
  },
  approve: ({ id }, context) =>
    move(context, id, ['pending'], { status: 'approved', deciderId: context.caller.id }),
  reject: ({ id, reason: verdict }, context) =>
    move(context, id, ['pending', 'approved'], {
      status: 'rejected',
      deciderId: context.caller.id,
      verdict,
    }),
  withdraw: ({ id }, context) =>
    move(context, id, ['pending', 'approved'], { status: 'withdrawn' }),
};
