import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan, limits } from '@shared/platform';
import { refundRequests, requestStatuses, type RefundRequest } from '@shared/money';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Note } from '@kit/display';
import { isLive, RequestActions } from './RequestActions';

export function useLiveRequests(studentId: string): RefundRequest[] {
  const canSee = useCan(refundRequests.list.access);
  const query = canSee ? { studentId, pageSize: limits.pageSize } : null;
  const reading = useRead(refundRequests.list, query);
  return reading.current?.records.filter(isLive) ?? [];
}

export function LiveRequest(request: RefundRequest): ReactNode {
  const { status, className, actualAmount, requesterName, dueDate } = request;
  return (
    <Note
      type={status === 'pending' ? 'warning' : 'info'}
      title={`退费申请${requestStatuses[status]}：${className ?? '账户余额'} ${formatYuan(actualAmount)} 元，${requesterName}提交，最迟 ${dueDate} 退完`}
      action={
        <Flex gap={12}>
          <RequestActions {...request} />
        </Flex>
      }
    />
  );
}
