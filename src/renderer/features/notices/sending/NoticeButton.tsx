import { Alert, type ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { nanoid } from '@reduxjs/toolkit';
import { limits, type InputOf } from '@shared/platform';
import { notices, type Message, type NoticeEndpoint } from '@shared/notices';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, Dialog } from '@kit/controls';
import { DataTable, pager } from '@kit/list';
import { Copy, copyAction, isReached, messageColumns, useProgressOf } from './parts';

function Results({
  batchId,
  title,
  onClose,
}: {
  batchId: string;
  title: ReactNode;
  onClose: () => void;
}): ReactNode {
  const { data, ...reading } = useRead(notices.list, { batchId, pageSize: limits.pageSize });
  const messages = data?.records ?? [];
  const childrenOf = (test: (row: Message) => boolean): Set<string> =>
    new Set(messages.filter(test).map(({ studentId }) => studentId));
  // One parent who has it is enough.
  const reached = childrenOf(isReached);
  const hopeful = childrenOf((row) => isReached(row) || row.status === 'pending');
  const total = childrenOf(() => true).size;
  const missed = total - hopeful.size;
  // Those who still have to be told come first.
  const rows = messages.toSorted(
    (a, b) => Number(reached.has(a.studentId)) - Number(reached.has(b.studentId)),
  );
  useProgressOf({ ...reading, rows });
  const forEveryone = rows[0]?.text.replace(/^.*?家长您好/, '各位家长好');

  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        {forEveryone && (
          <Alert
            showIcon
            type={missed > 0 ? 'warning' : 'info'}
            title={`共 ${total} 位学员，微信已受理 ${reached.size} 位${missed > 0 ? `，${missed} 位没有通知到，请另行转告` : ''}`}
            description={
              <>
                {forEveryone} <Copy text={forEveryone}>复制</Copy>
              </>
            }
          />
        )}
        <DataTable
          source={{ ...reading, rows }}
          columns={Object.values(messageColumns)}
          actions={copyAction}
          pagination={{ ...pager, pageSize: 8, showSizeChanger: false }}
          whenEmpty="没有发送记录"
        />
      </div>
    </Dialog>
  );
}

interface Props<E extends NoticeEndpoint> extends Pick<
  ButtonProps,
  'type' | 'disabled' | 'children'
> {
  endpoint: E;
  input: InputOf<E>;
  /** Who gets it and what it says, for the question that is asked first. */
  subject: string;
}

/** Sends a notice, then shows who has been reached and who has not. */
export function NoticeButton<E extends NoticeEndpoint>({
  endpoint,
  input,
  subject,
  ...button
}: Props<E>): ReactNode {
  const send = useCommand(endpoint);
  // Kept through a failure, so that trying again cannot send twice.
  const [batchId, setBatchId] = useState(nanoid);
  const [isSent, setIsSent] = useState(false);

  function close(): void {
    setIsSent(false);
    setBatchId(nanoid());
  }

  return (
    <>
      <ActionButton
        {...button}
        access={endpoint.access}
        confirm={{ question: '确定发送吗?', subject }}
        onClick={async () =>
          setIsSent(!(await send({ ...(input as object), batchId } as InputOf<E>)).failure)
        }
      />
      {isSent && <Results batchId={batchId} title={button.children} onClose={close} />}
    </>
  );
}
