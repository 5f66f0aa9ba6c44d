import type { refunds } from '@shared/money';
import {
  authorise,
  can,
  departmentOf,
  insertRecord,
  newId,
  organisationNameOf,
  Refusal,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { leave, requirePlace } from '@server/teaching';
import { closeCharge } from '../charges/close';
import { businessDayAt } from '../ledger/business-day';
import { post } from '../ledger/postings';
import { requireAsQuoted } from '../ledger/quoted';
import { nextSerialNumber } from '../ledger/serial-numbers';
import { endRequest } from '../refund-requests/live';
import { reckonRefund, type Reckoning } from './reckon';

type Input = Parsed<typeof refunds.add>;
type Issued = Pick<Produced<typeof refunds.add>, 'id' | 'returnSerialNumber'>;

async function askApproval(
  context: Context,
  { account, preview }: Reckoning,
  input: Input,
): Promise<Issued> {
  if (preview.request?.status === 'pending')
    throw new Refusal('这笔退费已经提交审批，请等校长或财务处理');
  await endRequest(context, account, 'withdrawn');
  await insertRecord(context, 'refundRequest', {
    ...account,
    requesterId: context.caller.id,
    cause: input.cause ?? 'family',
    reason: input.reason,
    payMethod: preview.payMethod ?? 'transfer',
    deductAmount: preview.deductAmount,
    actualAmount: preview.actualAmount,
    dueDate: preview.dueDate,
    status: 'pending',
  });
  return { id: null, returnSerialNumber: null };
}

async function payOut(
  context: Context,
  { account, charge, preview, approverName }: Reckoning,
  input: Input,
): Promise<Issued> {
  const { db, caller, now, changes } = context;
  const { campusId } = account;
  const { deductAmount, actualAmount, payMethod } = preview;
  const campus = await departmentOf(db, campusId);
  const refund = {
    id: newId(),
    ...account,
    serialNumber: await nextSerialNumber(context, 'TF', campusId),
    cashierId: caller.id,
    businessDay: await businessDayAt(context, campusId),
    payMethod,
    cause: input.cause ?? 'family',
    reason: input.reason,
    pastNumber: preview.pastNumber,
    practicalAmount: preview.practicalAmount,
    coursePastAmount: preview.coursePastAmount,
    residueAmount: preview.residueAmount,
    deductAmount,
    actualAmount,
    organisationName: (await organisationNameOf(db)) ?? '',
    campusName: campus.name,
    studentName: preview.studentName,
    cashierName: caller.realname,
    approverName,
    printCount: 0,
    createTime: now,
  };
  await db.insertInto('refund').values(refund).execute();
  changes.push({ table: 'refund', id: refund.id, campusId, before: null, after: refund });
  await post(context, account, [
    { kind: 'deducted', amount: deductAmount, refundId: refund.id },
    { kind: 'refunded', amount: actualAmount, refundId: refund.id, payMethod },
  ]);
  // A clerk who pays out less, below the line, has not carried out a request that nobody approved.
  const isApproved = preview.request?.status === 'approved' || can(caller, 'refund:approve');
  await endRequest(context, account, isApproved ? 'paid' : 'withdrawn');
  if (charge) await closeCharge(context, charge, 'refunded', input.reason);
  return { id: refund.id, returnSerialNumber: refund.serialNumber };
}

export async function addRefund(
  input: Input,
  context: Context,
): Promise<Produced<typeof refunds.add>> {
  const reckoning = await reckonRefund(context, input);
  const { preview, charge } = reckoning;
  if (preview.whyBlocked) throw new Refusal(preview.whyBlocked);
  requireAsQuoted('应退金额', input.actualAmount, preview.actualAmount);

  // The child stops coming now, even if the money has to wait for approval.
  if (input.quitsClass && charge && preview.isInClass) {
    authorise(context.caller, 'clazz:quit');
    const place = await requirePlace(context, {
      studentId: charge.studentId,
      classId: charge.classId,
    });
    await leave(context, place, { leaveReason: input.reason });
  }
  return {
    ...preview,
    ...(await (preview.needsApproval ? askApproval : payOut)(context, reckoning, input)),
  };
}
