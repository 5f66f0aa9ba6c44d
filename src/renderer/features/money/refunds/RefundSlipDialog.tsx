import type { ReactNode } from 'react';
import { inCapitals, labelOf, labels } from '@shared/platform';
import { refundCauses, refunds, type Refund } from '@shared/money';
import type { PrintDocument } from '@kit/print';
import { VoucherDialog } from '../receipts/VoucherDialog';
import { BookedOn, Fact, Line, Lines, Total, voucherPaper } from '../receipts/voucher-parts';

function RefundSlip(refund: Refund): ReactNode {
  return (
    <>
      <header>
        <h1>{refund.organisationName}</h1>
        <h2>退费单{refund.printCount > 0 && '（补打）'}</h2>
      </header>
      <section className="facts">
        <Fact label="编号">{refund.returnSerialNumber}</Fact>
        <Fact label="时间">{refund.returnChargeTime}</Fact>
        <Fact label="学员">
          {refund.studentName}（{refund.studentNo}）
        </Fact>
        <Fact label="校区">{refund.schoolName}</Fact>
        {refund.chargeId && <Fact label="班级">{refund.className}</Fact>}
        {refund.chargeId && <Fact label="原收费">{refund.serialNumber}</Fact>}
      </section>
      <Lines>
        {refund.chargeId ? (
          <>
            <Line
              name={`已缴学费：${refund.studentCourseName}`}
              quantity={`${refund.lessonNumber} 节`}
              amount={refund.practicalAmount}
            />
            <Line
              name="已上课节"
              quantity={`${refund.pastNumber} 节`}
              amount={0 - refund.coursePastAmount}
            />
          </>
        ) : (
          <Line name="账户余额" amount={refund.residueAmount} />
        )}
        {refund.deductAmount > 0 && <Line name="扣除" amount={-refund.deductAmount} />}
        <Total label="本次实退" amount={refund.actualAmount} />
        {refund.residueAmount < 0 && <Total label="尚欠" amount={-refund.residueAmount} />}
      </Lines>
      <Fact label="实退大写">
        <strong>人民币{inCapitals(refund.actualAmount)}</strong>
      </Fact>
      {refund.payMethod && (
        <Fact label="退款方式">{labelOf(labels.payMethod, refund.payMethod)}</Fact>
      )}
      <Fact label="退费说明">
        {refund.reason}（{refundCauses[refund.cause]}）
      </Fact>
      <BookedOn {...refund} />
      {refund.approverName && <Fact label="审批人">{refund.approverName}</Fact>}
      <footer className="facts">
        <Fact label="经办人">{refund.cashierName}</Fact>
        <Fact label="家长签字">{null}</Fact>
      </footer>
    </>
  );
}

function slipDocument(refund: Refund): PrintDocument {
  return {
    ...voucherPaper,
    kind: 'refundSlip',
    title: `退费单 ${refund.returnSerialNumber} ${refund.studentName}`,
    body: <RefundSlip {...refund} />,
  };
}

export default function RefundSlipDialog(dialog: { id: string }): ReactNode {
  return <VoucherDialog {...dialog} calls={refunds} toDocument={slipDocument} />;
}
