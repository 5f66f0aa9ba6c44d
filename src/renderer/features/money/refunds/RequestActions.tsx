import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { refundRequests, type RefundRequest } from '@shared/money';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink, useCan } from '@kit/controls';
import type { Overlay } from '@kit/display';
import { ReasonDialog } from '@kit/form';
import { RefundButton } from './RefundButton';

export const isLive = ({ status }: RefundRequest): boolean =>
  status === 'pending' || status === 'approved';

export function RequestActions(request: RefundRequest): ReactNode {
  const { id, status, chargeId, studentId, schoolId } = request;
  const [approve, withdraw] = [
    useCommand(refundRequests.approve),
    useCommand(refundRequests.withdraw),
  ];
  const canApprove = useCan('refund:approve');
  const subject = `退给${request.studentName}的家长 ${formatYuan(request.actualAmount)} 元`;
  const rejection: Overlay = (
    <ReasonDialog
      title="驳回退费"
      submitText="驳回"
      endpoint={refundRequests.reject}
      input={{ id }}
    >
      不同意{subject}。学费仍留在账上。
    </ReasonDialog>
  );
  return (
    <>
      {status === 'approved' && (
        <RefundButton draft={{ chargeId, studentId, schoolId }}>退款</RefundButton>
      )}
      {status === 'pending' && (
        <ActionLink
          access="refund:approve"
          confirm={{ question: '批准这笔退费吗？', subject }}
          onClick={() => approve({ id })}
        >
          批准
        </ActionLink>
      )}
      {canApprove ? (
        <DialogLink danger dialog={rejection}>
          驳回
        </DialogLink>
      ) : (
        <ActionLink
          access="refund:add"
          confirm={{ question: '撤回这份申请吗？', subject }}
          onClick={() => withdraw({ id })}
        >
          撤回
        </ActionLink>
      )}
    </>
  );
}
