import { Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import { messageStatuses, TOLD_ALREADY, type Message } from '@shared/notices';
import { useInterval } from '@kit/hooks';
import type { Column, List } from '@kit/list';
import { familyPhoneColumn, studentLinkColumn } from '@features/students';

const ASK_EVERY_MS = 2000;
const colours: Partial<Record<string, string>> = {
  pending: 'processing',
  sent: 'success',
  delivered: 'success',
  unsent: 'warning',
  failed: 'error',
  unknown: 'error',
};

export const isReached = ({ status, reason }: Message): boolean =>
  status === 'sent' || status === 'delivered' || reason === TOLD_ALREADY;

/** Asks again for as long as a message on the page is still on its way. */
export function useProgressOf({ rows, refetch }: Pick<List<Message>, 'rows' | 'refetch'>): void {
  useInterval(refetch, rows.some(({ status }) => status === 'pending') ? ASK_EVERY_MS : null);
}

export function Copy({ text, children }: { text: string; children: string }): ReactNode {
  // antd also names the button after its tooltip.
  const tooltips = [`${children}：${text}`, false];
  return <Typography.Text copyable={{ text, icon: [children, '已复制'], tooltips }} />;
}

export const messageColumns = {
  student: studentLinkColumn(100),
  phone: familyPhoneColumn,
  recipient: { field: 'recipient', title: '发给', width: 100 },
  status: {
    field: 'status',
    title: '结果',
    width: 220,
    wraps: true,
    render: ({ status, reason, wechatError }) => (
      <>
        <Tag color={colours[status]}>{labelOf(messageStatuses, status)}</Tag> {reason}
        {wechatError && (
          <Typography.Paragraph type="secondary" copyable style={{ margin: 0 }}>
            {wechatError}
          </Typography.Paragraph>
        )}
      </>
    ),
  },
} satisfies Record<string, Column<Message>>;

export const copyAction = {
  width: 80,
  render: ({ text }: Message): ReactNode => <Copy text={text}>复制内容</Copy>,
};
