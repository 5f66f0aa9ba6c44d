import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { deedKinds, offlineDesk, type OfflineOverview, type QueuedEntry } from '@shared/desk';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink } from '@kit/controls';
import { ReasonDialog } from '@kit/form';
import { DataTable, type Column } from '@kit/list';
import { usePrintSlip } from './slip';

type Row = QueuedEntry & { id: string };

const PROGRESS = { queued: '待上传', sent: '待确认', applied: '已入账', held: '待处理' };

function contentOf({ summary, deed }: Row): string {
  if (deed.kind !== 'payment') return summary;
  const voided = deed.voidReason ? `（已作废：${deed.voidReason}）` : '';
  return `${summary}，${formatYuan(Number(deed.amount))} 元，${deed.slipNo}${voided}`;
}

const columns: Column<Row>[] = [
  { field: 'time', title: '时间', width: 100, render: ({ time }) => time.slice(5, 16) },
  { field: 'deed', title: '事项', width: 80, render: ({ deed }) => deedKinds[deed.kind] },
  { field: 'childName', title: '学员', width: 84 },
  { field: 'summary', title: '内容', width: 360, wraps: true, render: contentOf },
  {
    field: 'progress',
    title: '状态',
    width: 76,
    known: PROGRESS,
    colours: { applied: 'success', held: 'warning' },
  },
];

export function Entries({ overview }: { overview: OfflineOverview }): ReactNode {
  const rows = overview.entries.map((entry) => ({ ...entry, id: entry.entryId }));
  const [withdraw, printSlip] = [useCommand(offlineDesk.withdraw), usePrintSlip(overview)];

  function actionsOf(row: Row): ReactNode {
    const { entryId, deed, progress, childName, summary } = row;
    if (deed.kind !== 'payment') {
      const confirm = {
        question: `撤销这条${deedKinds[deed.kind]}吗？`,
        subject: `${childName ?? ''} ${summary}`,
      };
      return (
        progress === 'queued' && (
          <ActionLink danger confirm={confirm} onClick={() => withdraw({ entryId })}>
            撤销
          </ActionLink>
        )
      );
    }
    const voiding = (
      <ReasonDialog
        title={`作废临时收据 ${deed.slipNo}`}
        submitText="作废"
        endpoint={offlineDesk.withdraw}
        input={{ entryId }}
      >
        请收回临时收据，把 {formatYuan(Number(deed.amount))}{' '}
        元退给家长。这笔不会入账，但仍会上传，由校长或财务确认。
      </ReasonDialog>
    );
    return (
      !deed.voidReason && (
        <>
          <ActionLink onClick={() => printSlip(row, true)}>补打</ActionLink>
          {progress === 'queued' && (
            <DialogLink danger dialog={voiding}>
              作废
            </DialogLink>
          )}
        </>
      )
    );
  }

  return (
    <DataTable
      source={{ rows, isFetching: false, failure: undefined, refetch: () => undefined }}
      columns={columns}
      actions={{ width: 92, render: actionsOf }}
      whenEmpty="还没有离线记录"
    />
  );
}
