import type { ReactNode } from 'react';
import { formatYuan, inCapitals, labelOf, labels } from '@shared/platform';
import type { Receipt } from '@shared/money';
import type { PrintDocument } from '@kit/print';
import { BookedOn, Fact, Line, Lines, Total, voucherPaper } from './voucher-parts';

export function receiptDocument(receipt: Receipt): PrintDocument {
  return {
    kind: 'receipt',
    ...voucherPaper,
    title: `收据 ${receipt.serialNumber} ${receipt.studentName}`,
    body: <ReceiptSheet {...receipt} />,
  };
}

const isInstalment = (receipt: Receipt): boolean =>
  receipt.serialNumber !== receipt.chargeSerialNumber;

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
      <Line
        name={`学费：${receipt.courseName}`}
        quantity={`${receipt.lessonNumber} 节`}
        unitPrice={receipt.lessonPrice}
        amount={receipt.receivableAmount}
      />
      {receipt.discountAmount > 0 && (
        <Line name={`优惠：${receipt.discountReason}`} amount={-receipt.discountAmount} />
      )}
    </>
  );
}

function ReceiptSheet(receipt: Receipt): ReactNode {
  const methods = receipt.payments.map(
    ({ payMethod, amount }) => `${labelOf(labels.payMethod, payMethod)} ${formatYuan(amount)}`,
  );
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
        <Fact label="班级">{receipt.className}</Fact>
        <Fact label="计费">{labelOf(labels.chargeMode, receipt.chargeMode)}</Fact>
      </section>
      <Lines>
        <Tuition {...receipt} />
        {receipt.goods.map((line, index) => (
          <Line
            key={index}
            {...line}
            name={`教材：${line.name}`}
            quantity={`${line.quantity} 份`}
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
