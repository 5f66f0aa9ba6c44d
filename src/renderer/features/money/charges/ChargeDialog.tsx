import { Tag, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { formatFen, formatYuan, labelOf, labels, toFen } from '@shared/platform';
import {
  chargeOrigins,
  charges,
  chargeStatuses,
  needsReversal,
  receipts,
  refundPolicies,
  whyChargeReversal,
  type Charge,
  type ReceiptBrief,
} from '@shared/money';
import { useRead } from '@kit/api';
import { ActionButton, Dialog, DialogLink, useCan } from '@kit/controls';
import { Loaded, useOverlay } from '@kit/display';
import { ReasonDialog } from '@kit/form';
import { DataTable, moneyColumn, timeColumn, type Column } from '@kit/list';
import { DetailList, type Detail } from '@kit/page';
import { ReceiptButton } from '../receipts/ReceiptButton';

const HOW_VOIDED = '当天已经日结的，记为今天的冲正。';

function detailsOf(charge: Charge): Detail[] {
  const ifAny = (label: string, yuan: number): Detail[] =>
    yuan === 0 ? [] : [[label, formatYuan(yuan)]];
  const ifSaid = (label: string, text: string | null): Detail[] =>
    text ? [[label, text, 'filled']] : [];
  return [
    ['班级', charge.className],
    ['课程', charge.courseName],
    ['校区', charge.schoolName],
    ['经办', `${charge.cashierName} ${charge.chargeTime.slice(0, 16)}`],
    ['来源', chargeOrigins[charge.origin]],
    ['状态', chargeStatuses[charge.status]],
    ['应收学费', `${charge.lessonNumber} × ${formatYuan(charge.lessonPrice)}`],
    ['优惠', formatYuan(charge.discountAmount)],
    ['收费方式', labelOf(labels.chargeMode, charge.chargeMode)],
    ['实收学费', formatYuan(charge.paidAmount)],
    ...ifAny('转入', charge.carriedInAmount),
    ...ifAny('教材费', charge.goodsAmount),
    ['课消', `${charge.pastLessonNumber} 节，${formatYuan(charge.courseRemoveAmount)}`],
    ['剩余', `${charge.residueLessonNumber} 节，${formatYuan(charge.residueAmount)}`],
    ['欠费', formatYuan(charge.arrearsAmount)],
    ...ifAny('已退', charge.refundedAmount),
    ...ifAny('退费扣除', charge.deductAmount),
    ...ifAny('转出', charge.carriedOutAmount),
    ...ifAny('核销', charge.writtenOffAmount),
    ...ifSaid('退费流水号', charge.returnSerialNumber),
    ['退费算法', refundPolicies[charge.refundPolicy], 'filled'],
    ...ifSaid('优惠原因', charge.discountReason),
    ...ifSaid('超限原因', charge.overrideReason),
    ...ifSaid('结算原因', charge.closeReason),
    ...ifSaid('备注', charge.remark),
  ];
}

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

function aboutVoiding(charge: Charge): string {
  const { paidAmount, goodsAmount, carriedInAmount, pastLessonNumber, origin } = charge;
  const cash = toFen(paidAmount) + toFen(goodsAmount);
  const fate = origin === 'opening' ? '一并撤销' : '回到学员余额';
  return [
    cash > 0 && `收据全部作废，实收的 ${formatFen(cash)} 元从账上撤销。${HOW_VOIDED}`,
    carriedInAmount > 0 && `转入的 ${formatYuan(carriedInAmount)} 元${fate}。`,
    pastLessonNumber > 0 && `已上的 ${pastLessonNumber} 节改由下一笔收费支付，没有就记为未缴费。`,
    charge.requestStatus && '退费申请随之撤回。',
  ]
    .filter(Boolean)
    .join('');
}

function Receipts({ charge }: { charge: Charge }): ReactNode {
  const { data: rows = [], ...reading } = useRead(receipts.ofCharge, { chargeId: charge.id });
  const whyBarred = useWhyBarred();
  const voiding = ({ id, paidAmount }: ReceiptBrief): ReactElement => (
    <ReasonDialog title="作废补缴收据" submitText="作废" endpoint={receipts.void} input={{ id }}>
      这张收据的 {formatYuan(paidAmount)} 元将重新记为欠费。{HOW_VOIDED}
    </ReasonDialog>
  );
  const render = (receipt: ReceiptBrief): ReactNode => (
    <>
      <ReceiptButton id={receipt.id} />
      {receipt.id !== charge.receiptId && !receipt.voidReason && (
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
      actions={{ width: 92, render }}
      whenEmpty="这笔收费没有收过现款"
    />
  );
}

function Corrections({ charge }: { charge: Charge }): ReactNode {
  const open = useOverlay();
  const input = { chargeId: charge.id };
  const { data: issued = [] } = useRead(receipts.ofCharge, input);
  const barring = issued.find(({ voidReason, whyReversal }) => !voidReason && whyReversal);
  const whyBarred = useWhyBarred()(whyChargeReversal(charge) ?? barring?.whyReversal);
  const writeOff = (): void =>
    open(
      <ReasonDialog
        title="核销欠款"
        submitText="核销"
        endpoint={charges.writeOff}
        input={{ ...input, owedAmount: charge.owedAmount }}
      >
        不再追收已上课节的 {formatYuan(charge.owedAmount)} 元。
        {charge.residueLessonNumber > 0 && `还没上的 ${charge.residueLessonNumber} 节课随之取消。`}
      </ReasonDialog>,
    );
  const cancel = (): void =>
    open(
      <ReasonDialog title="作废收费" submitText="作废" endpoint={charges.void} input={input}>
        只用于录错的收费；把钱还给家长，请办退费。学员仍留在班里。{aboutVoiding(charge)}
      </ReasonDialog>,
    );
  return (
    <div className="form-actions">
      {charge.status === 'open' && whyBarred && (
        <Typography.Text type="secondary" style={{ alignSelf: 'center' }}>
          {whyBarred}
        </Typography.Text>
      )}
      {charge.owedAmount > 0 && (
        <ActionButton access={charges.writeOff.access} onClick={writeOff}>
          核销欠款
        </ActionButton>
      )}
      {charge.status === 'open' && (
        <ActionButton
          danger
          access={charges.void.access}
          disabled={Boolean(whyBarred)}
          onClick={cancel}
        >
          作废收费
        </ActionButton>
      )}
    </div>
  );
}

export default function ChargeDialog({ id }: { id: string }): ReactNode {
  const reading = useRead(charges.get, { id });
  const { studentName = '', serialNumber = '' } = reading.data ?? {};
  return (
    <Dialog title={`收费详情：${studentName} ${serialNumber}`} width={860}>
      <Loaded reading={reading}>
        {(charge) => (
          <div className="stack">
            <DetailList details={detailsOf(charge)} />
            <Receipts charge={charge} />
            <Corrections charge={charge} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
