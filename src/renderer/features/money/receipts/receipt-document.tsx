import type { ReactNode } from 'react';
import { formatYuan, inCapitals, labelOf, labels } from '@shared/platform';
import { chargeKinds, isTopUp, itemKinds, payNameOf, type Receipt } from '@shared/money';
import { QrCode, type PrintDocument } from '@kit/print';
import { counted } from '../entitlements/describe';
import { BookedOn, Fact, Line, Lines, Total, voucherPaper } from './voucher-parts';

export function receiptDocument(receipt: Receipt, familyUrl: string | null): PrintDocument {
  return {
    kind: 'receipt',
    ...voucherPaper,
    occasion: '收款后',
    title: `收据 ${receipt.serialNumber} ${receipt.studentName}`,
    body: (
      <>
        <ReceiptSheet {...receipt} />
        {familyUrl && !receipt.voidReason && (
          <aside className="family-code">
            <QrCode value={familyUrl} label="家长页面二维码" />
            <div>
              <strong>微信扫码：查课表和余额、请假、续费</strong>
              <div>这是您家专用的二维码。晒单或报销前，请遮住或撕去。</div>
            </div>
          </aside>
        )}
      </>
    ),
  };
}

const isInstalment = (receipt: Receipt): boolean =>
  receipt.serialNumber !== receipt.chargeSerialNumber;

function nameOfLine({
  kind,
  name,
  siblingName,
  giftLessonNumber,
  validity,
}: Receipt['lines'][number]): string {
  const terms = [
    siblingName,
    giftLessonNumber && `含赠送 ${counted(kind, giftLessonNumber)}`,
    validity,
  ].filter(Boolean);
  return `${kind === 'class' ? '学费' : chargeKinds[kind]}：${name}${terms.length > 0 ? `（${terms.join('，')}）` : ''}`;
}

function Tuition(receipt: Receipt): ReactNode {
  if (isInstalment(receipt))
    return (
      <Line
        name={`补缴学费：${receipt.courseName}（${receipt.chargeSerialNumber}）`}
        amount={receipt.dueAmount}
      />
    );
  return (
    <>
      {receipt.lines.map((line, index) => (
        <Line
          key={index}
          name={nameOfLine(line)}
          quantity={counted(line.kind, line.lessonNumber)}
          unitPrice={line.kind === 'class' ? line.lessonPrice : undefined}
          amount={line.receivableAmount}
        />
      ))}
      {receipt.discountAmount > 0 && (
        <Line name={`优惠：${receipt.discountReason}`} amount={-receipt.discountAmount} />
      )}
    </>
  );
}

function ReceiptSheet(receipt: Receipt): ReactNode {
  const methods = receipt.payments.map(
    ({ tradeNo, amount, ...paid }) =>
      `${payNameOf(paid)} ${formatYuan(amount)}${tradeNo ? `（单号 ${tradeNo}）` : ''}`,
  );
  const classLines = receipt.lines.filter(({ kind }) => kind === 'class');
  // It was written for the first receipt, and often says when the rest will be paid.
  const remark = !isInstalment(receipt) && receipt.remark;
  return (
    <>
      <header>
        <h1>{receipt.organisationName}</h1>
        <h2>收款收据{receipt.voidReason ? '（已作废）' : receipt.printCount > 0 && '（补打）'}</h2>
      </header>
      <section className="facts">
        <Fact label="编号">{receipt.serialNumber}</Fact>
        <Fact label="时间">{receipt.createTime}</Fact>
        <Fact label="学员">
          {receipt.studentName}（{receipt.studentNo}）
        </Fact>
        <Fact label="校区">{receipt.schoolName}</Fact>
        {classLines.length > 0 && (
          <Fact label={classLines.length < receipt.lines.length ? '购买' : '班级'}>
            {receipt.className}
          </Fact>
        )}
        {classLines.length === 1 && receipt.lines.length === 1 && (
          <Fact label="计费">{labelOf(labels.chargeMode, receipt.chargeMode)}</Fact>
        )}
      </section>
      <Lines>
        <Tuition {...receipt} />
        {receipt.goods.map((line, index) => (
          <Line
            key={index}
            {...line}
            name={
              line.kind === 'stored'
                ? line.name
                : `${line.kind === 'goods' ? '教材' : itemKinds[line.kind]}：${line.name}`
            }
            {...(isTopUp(line.kind)
              ? { quantity: undefined, unitPrice: undefined }
              : { quantity: `${line.quantity} 份` })}
          />
        ))}
        <Total label="应收合计" amount={receipt.dueAmount} />
        {receipt.creditAmount > 0 && <Total label="余额抵扣" amount={-receipt.creditAmount} />}
        <Total label="本次实收" amount={receipt.paidAmount} />
        {receipt.arrearsAmount > 0 && <Total label="尚欠" amount={receipt.arrearsAmount} />}
      </Lines>
      <Fact label="实收大写">
        <strong>人民币{inCapitals(receipt.paidAmount)}</strong>
      </Fact>
      <Fact label="支付方式">{methods.join('，')}</Fact>
      <BookedOn {...receipt} />
      {remark && <Fact label="备注">{remark}</Fact>}
      {receipt.voidReason && <Fact label="作废原因">{receipt.voidReason}</Fact>}
      <footer className="facts">
        <Fact label="收款人">{receipt.cashierName}</Fact>
        <Fact label="收款单位（盖章）">{null}</Fact>
      </footer>
      <small>请妥善保管，办理退费或转班时出示。本收据不作发票使用。</small>
    </>
  );
}
