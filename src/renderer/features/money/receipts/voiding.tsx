import { Tag, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { Charge, needsReversal, OrderDetail, orders, ReceiptBrief, receipts } from '@shared/money';
import type { Reading } from '@kit/api';
import { DialogButton, DialogLink, useCan } from '@kit/controls';
import type { Overlay } from '@kit/display';
import { ReasonDialog } from '@kit/form';
import { DataTable, moneyColumn, timeColumn, type Column } from '@kit/list';
import { counted } from '../entitlements/describe';
import { ReceiptButton } from './ReceiptButton';

const HOW_VOIDED = '当天已经日结的，记为今天的冲正。';

const receiptColumns: Column<ReceiptBrief>[] = [
  { field: 'serialNumber', title: '收据编号', width: 164 },
  timeColumn('createTime', '时间'),
  moneyColumn('paidAmount', '实收'),
  { field: 'cashierName', title: '收款人', width: 80 },
  {
    field: 'voidReason',
    title: '状态',
    width: 150,
    render: ({ voidReason }) =>
      voidReason ? (
        <>
          <Tag>已作废</Tag> {voidReason}
        </>
      ) : (
        '正常'
      ),
  },
];

/** Turns a reason for a reversal into why this user cannot void, if they cannot. */
function useWhyBarred(): (why: string | null | undefined) => string | undefined {
  const [canVoid, canReverse] = [useCan('charge:void'), useCan('charge:reverse')];
  return (why) => (why && canVoid && !canReverse ? needsReversal(why) : undefined);
}

export function Receipts({ reading }: { reading: Reading<OrderDetail> }): ReactNode {
  const { receipts: rows = [], serialNumber } = reading.data ?? {};
  const whyBarred = useWhyBarred();
  const voiding = ({ id, paidAmount }: ReceiptBrief): ReactElement => (
    <ReasonDialog title="作废补缴收据" submitText="作废" endpoint={receipts.void} input={{ id }}>
      这张收据的 {formatYuan(paidAmount)} 元将重新记为欠费。{HOW_VOIDED}
    </ReasonDialog>
  );
  const render = (receipt: ReceiptBrief): ReactNode => (
    <>
      <ReceiptButton id={receipt.id} />
      {receipt.serialNumber !== serialNumber && !receipt.voidReason && (
        <DialogLink
          danger
          access={receipts.void.access}
          whyNot={whyBarred(receipt.whyReversal)}
          dialog={voiding(receipt)}
        >
          作废
        </DialogLink>
      )}
    </>
  );
  return (
    <DataTable
      source={{ ...reading, rows }}
      columns={receiptColumns}
      actions={{ width: 104, render }}
      whenEmpty="这笔收费没有收过现款"
    />
  );
}

function aboutCharge({
  carriedInAmount,
  pastLessonNumber,
  kind,
  origin,
  requestStatus,
}: Charge): (string | false | null)[] {
  return [
    carriedInAmount > 0 &&
      `转入的 ${formatYuan(carriedInAmount)} 元${origin === 'opening' ? '一并撤销' : '回到学员余额'}。`,
    kind !== 'timeCard' &&
      pastLessonNumber > 0 &&
      `已上的 ${counted(kind, pastLessonNumber)}改由下一笔收费支付，没有就记为未缴费。`,
    requestStatus && '退费申请随之撤回。',
  ];
}

function aboutVoiding({ charges, items, summary, paidAmount }: OrderDetail): string {
  return [
    charges.some(({ classId }) => classId) && '学员仍留在班里。',
    charges.length + items.length > 1 && `整张订单一起作废：${summary}。`,
    paidAmount > 0 && `收据全部作废，实收的 ${formatYuan(paidAmount)} 元从账上撤销。${HOW_VOIDED}`,
    ...charges.flatMap(aboutCharge),
  ]
    .filter(Boolean)
    .join('');
}

export function VoidButton({ order }: { order: OrderDetail }): ReactNode {
  const whyBarred = useWhyBarred()(order.whyReversal);
  if (order.whyFinal) return null;
  const dialog: Overlay = (
    <ReasonDialog
      title="作废收费"
      submitText="作废"
      endpoint={orders.void}
      input={{ id: order.id }}
    >
      只用于录错的收费；把钱还给家长，请办退费。{aboutVoiding(order)}
    </ReasonDialog>
  );
  return (
    <>
      {whyBarred && (
        <Typography.Text type="secondary" style={{ alignSelf: 'center' }}>
          {whyBarred}
        </Typography.Text>
      )}
      <DialogButton
        danger
        access={orders.void.access}
        disabled={Boolean(whyBarred)}
        dialog={dialog}
      >
        作废收费
      </DialogButton>
    </>
  );
}
