import type { ReactNode } from 'react';
import { formatYuan, inCapitals, toFen, toYuan } from '@shared/platform';
import { payNameOf, refundCauses, refunds, type Refund } from '@shared/money';
import type { PrintDocument } from '@kit/print';
import { counted } from '../entitlements/describe';
import { VoucherDialog } from '../receipts/VoucherDialog';
import { BookedOn, Fact, Line, Lines, Total, voucherPaper } from '../receipts/voucher-parts';

function Refunded(refund: Refund): ReactNode {
  const { kind, itemName, residueAmount, returnedLessonNumber, residueLessonNumber } = refund;
  const freed = toYuan(toFen(refund.actualAmount) + toFen(refund.deductAmount));
  if (itemName)
    return (
      <>
        <Line
          name={`退回：${itemName}`}
          quantity={`${refund.quantity} 份`}
          amount={residueAmount}
        />
        {freed < residueAmount && <Line name="退到账户余额" amount={freed - residueAmount} />}
      </>
    );
  if (!kind) return <Line name="账户余额" amount={freed} />;
  const isWhole =
    returnedLessonNumber === residueLessonNumber &&
    toFen(refund.practicalAmount) - toFen(refund.coursePastAmount) === toFen(residueAmount);
  if (!isWhole)
    return (
      <Line
        name={`退回：${refund.studentCourseName}`}
        quantity={counted(kind, returnedLessonNumber)}
        amount={freed}
      />
    );
  return (
    <>
      <Line
        name={`已缴学费：${refund.studentCourseName}`}
        quantity={counted(kind, refund.lessonNumber)}
        amount={refund.practicalAmount}
      />
      <Line
        name={kind === 'timeCard' ? '已过天数' : '已上课节'}
        quantity={counted(kind, refund.pastNumber)}
        amount={0 - refund.coursePastAmount}
      />
    </>
  );
}

function RefundSlip(refund: Refund): ReactNode {
  return (
    <>
      <header>
        <h1>{refund.organisationName}</h1>
        <h2>退费单{refund.voidReason ? '（已撤销）' : refund.printCount > 0 && '（补打）'}</h2>
      </header>
      <section className="facts">
        <Fact label="编号">{refund.returnSerialNumber}</Fact>
        <Fact label="时间">{refund.returnChargeTime}</Fact>
        <Fact label="学员">
          {refund.studentName}（{refund.studentNo}）
        </Fact>
        <Fact label="校区">{refund.schoolName}</Fact>
        {refund.classId && <Fact label="班级">{refund.className}</Fact>}
        {refund.chargeId && <Fact label="原收费">{refund.serialNumber}</Fact>}
      </section>
      <Lines>
        <Refunded {...refund} />
        {refund.deductAmount > 0 && <Line name="扣除" amount={-refund.deductAmount} />}
        <Total label="本次实退" amount={refund.actualAmount} />
        {refund.residueAmount < 0 && <Total label="尚欠" amount={-refund.residueAmount} />}
      </Lines>
      <Fact label="实退大写">
        <strong>人民币{inCapitals(refund.actualAmount)}</strong>
      </Fact>
      {refund.payMethod && (
        <Fact label="退款方式">
          {refund.payments
            .map((paid) => `${payNameOf(paid)} ${formatYuan(paid.amount)}`)
            .join('，')}
        </Fact>
      )}
      <Fact label="退费说明">
        {refund.reason}（{refundCauses[refund.cause]}）
      </Fact>
      {refund.voidReason && <Fact label="撤销原因">{refund.voidReason}</Fact>}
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
