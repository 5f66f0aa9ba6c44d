import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan, labelOf, labels } from '@shared/platform';
import {
  chargeKinds,
  chargeOrigins,
  charges,
  chargeStatuses,
  entitlements,
  orders,
  pausesOf,
  refundPolicies,
  type Charge,
} from '@shared/money';
import { useRead } from '@kit/api';
import { Dialog, DialogButton } from '@kit/controls';
import { Loaded, type Overlay } from '@kit/display';
import { ReasonDialog } from '@kit/form';
import { DetailList, type Detail } from '@kit/page';
import { EntitlementButtons } from '../entitlements/EntitlementButtons';
import { counted, describeValidity } from '../entitlements/describe';
import { Changes, Uses } from '../entitlements/histories';
import { Receipts, VoidButton } from '../receipts/voiding';

function scopeOf(charge: Charge): Detail[] {
  const { kind, className, weeklyCap, giftLessonNumber } = charge;
  if (kind === 'class')
    return [
      ['班级', className],
      ['课程', charge.courseName],
    ];
  const terms = [
    charge.isShared && '家庭共用',
    weeklyCap && `每周 ${weeklyCap} 次`,
    giftLessonNumber && `含赠送 ${counted(kind, giftLessonNumber)}`,
  ].filter(Boolean);
  return [
    [chargeKinds[kind], terms.length > 0 ? `${className}（${terms.join('，')}）` : className],
    ['有效期', describeValidity(charge)],
  ];
}

function detailsOf(charge: Charge): (Detail | false)[] {
  const { kind, lessonNumber, lessonPrice, receivableAmount } = charge;
  const ifAny = (label: string, yuan: number): Detail[] =>
    yuan === 0 ? [] : [[label, formatYuan(yuan)]];
  const ifSaid = (label: string, text: string | null): Detail[] =>
    text ? [[label, text, 'filled']] : [];
  return [
    ...scopeOf(charge),
    ['校区', charge.schoolName],
    ['经办', `${charge.cashierName} ${charge.chargeTime.slice(0, 16)}`],
    ['来源', chargeOrigins[charge.origin]],
    ['状态', chargeStatuses[charge.status]],
    [
      '应收学费',
      kind === 'class'
        ? `${lessonNumber} × ${formatYuan(lessonPrice)}`
        : `${counted(kind, lessonNumber)}，${formatYuan(receivableAmount)}`,
    ],
    ['优惠', formatYuan(charge.discountAmount)],
    kind === 'class' && ['收费方式', labelOf(labels.chargeMode, charge.chargeMode)],
    ['实收学费', formatYuan(charge.paidAmount)],
    ...ifAny('转入', charge.carriedInAmount),
    ...ifAny('教材杂费', charge.goodsAmount),
    ['课消', `${counted(kind, charge.pastLessonNumber)}，${formatYuan(charge.courseRemoveAmount)}`],
    ['剩余', `${counted(kind, charge.residueLessonNumber)}，${formatYuan(charge.residueAmount)}`],
    ['欠费', formatYuan(charge.arrearsAmount)],
    ...ifAny('已退', charge.refundedAmount),
    ...ifAny('退费扣除', charge.deductAmount),
    ...ifAny('过期转收入', charge.forfeitedAmount),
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

function WriteOffButton({ charge }: { charge: Charge }): ReactNode {
  const { id: chargeId, kind, owedAmount, residueLessonNumber: left } = charge;
  const dialog: Overlay = (
    <ReasonDialog
      title="核销欠款"
      submitText="核销"
      endpoint={charges.writeOff}
      input={{ chargeId, owedAmount }}
    >
      不再追收已上课节的 {formatYuan(owedAmount)} 元。
      {left > 0 && `还没上的 ${counted(kind, left)}随之取消。`}
    </ReasonDialog>
  );
  return (
    owedAmount > 0 && (
      <DialogButton access={charges.writeOff.access} dialog={dialog}>
        核销欠款
      </DialogButton>
    )
  );
}

function Account({ charge }: { charge: Charge }): ReactNode {
  const order = useRead(orders.get, { id: charge.orderId }, { quiet: true });
  const changes = useRead(entitlements.changes, { chargeId: charge.id });
  return (
    <div className="stack">
      <DetailList details={detailsOf(charge)} />
      <Tabs
        size="small"
        items={[
          { key: 'receipts', label: '收据', children: <Receipts reading={order} /> },
          { key: 'uses', label: '扣课记录', children: <Uses chargeId={charge.id} /> },
          {
            key: 'changes',
            label: '变更记录',
            children: <Changes kind={charge.kind} reading={changes} />,
          },
        ]}
      />
      <div className="form-actions" style={{ flexWrap: 'wrap' }}>
        <EntitlementButtons charge={charge} pauses={pausesOf(changes.data ?? [])} />
        <WriteOffButton charge={charge} />
        {order.data && <VoidButton order={order.data} />}
      </div>
    </div>
  );
}

export default function ChargeDialog({ id }: { id: string }): ReactNode {
  const reading = useRead(charges.get, { id });
  const { studentName = '', serialNumber = '' } = reading.data ?? {};
  return (
    <Dialog title={`收费详情：${studentName} ${serialNumber}`} width={960}>
      <Loaded reading={reading}>{(charge) => <Account charge={charge} />}</Loaded>
    </Dialog>
  );
}
