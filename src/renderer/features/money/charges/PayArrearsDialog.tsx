import { Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatFen, toFen } from '@shared/platform';
import { charges, orders, quoteArrears, type Charge, type Quote } from '@shared/money';
import { useRead } from '@kit/api';
import { useClose } from '@kit/display';
import { FormDialog } from '@kit/form';
import { BusinessDayNote } from '../orders/BusinessDayNote';
import { ChangedFigure } from '../orders/ChangedFigure';
import { CreditLine } from '../orders/OrderFields';
import { PaymentLines } from '../orders/OrderLines';
import { ORDER_DIALOG_PX } from '../orders/OrderPanel';
import { less, Sums } from '../orders/QuoteSummary';
import { fenIn, toTenders, type OrderValues, type TypedPayments } from '../orders/order-form';
import { useCredit } from '../orders/use-order';
import { useIssueReceipt } from '../receipts/ReceiptButton';

type Debt = Pick<Charge, 'studentId' | 'studentName' | 'schoolId' | 'arrearsAmount'>;

function ArrearsFields({ charge }: { charge: Debt }): ReactNode {
  const form = Form.useFormInstance();
  Form.useWatch((values) => JSON.stringify(values));
  const credit = useCredit(charge.studentId, charge.schoolId);
  const due = toFen(charge.arrearsAmount);
  const [seen, setSeen] = useState(due);

  function quoteNow(): Quote {
    const { creditAmount, payments } = form.getFieldsValue(true) as OrderValues;
    return quoteArrears(due, {
      creditAmount: fenIn(creditAmount),
      payments: payments.map(({ amount }) => ({ amount: fenIn(amount) })),
    });
  }

  const { creditAmount, paidAmount, arrearsAmount } = quoteNow();
  return (
    <div className="wide order-dialog">
      <div>
        <ChangedFigure
          what="这笔收费刚有变动，欠费"
          before={seen}
          now={due}
          onSeen={() => setSeen(due)}
        />
        {credit > 0 && <CreditLine path={['creditAmount']} available={credit} tuition={due} />}
        <PaymentLines
          path={['payments']}
          schoolId={charge.schoolId}
          dueAmount={due - creditAmount}
          leftToPay={() => quoteNow().arrearsAmount}
        />
        <BusinessDayNote schoolId={charge.schoolId} />
      </div>
      <Sums
        lines={[
          ['欠费', formatFen(due)],
          creditAmount > 0 && ['余额抵扣', less(formatFen(creditAmount))],
          ['实收', formatFen(paidAmount), 'due'],
          [
            arrearsAmount < 0 ? '多收' : '仍欠',
            formatFen(Math.abs(arrearsAmount)),
            arrearsAmount === 0 ? undefined : 'uneven',
          ],
        ]}
      />
    </div>
  );
}

/** For one charge, or for all of an order's with one receipt. */
export default function PayArrearsDialog({
  of,
}: {
  of: { chargeId: string } | { id: string };
}): ReactNode {
  const onClose = useClose();
  const isOrder = 'id' in of;
  const id = isOrder ? of.id : of.chargeId;
  const { data: charge } = useRead(isOrder ? orders.get : charges.get, { id }, { uncached: true });
  const issueReceipt = useIssueReceipt();
  // Once sent, a form says the same on every retry, though its first try may have paid a part.
  const [dueAsSent, setDueAsSent] = useState<number>();
  const dueAmount = dueAsSent ?? charge?.arrearsAmount;
  return (
    charge && (
      <FormDialog
        title={`补缴欠费：${charge.studentName} · ${'summary' in charge ? charge.summary : charge.className}`}
        width={ORDER_DIALOG_PX}
        submitText="确认收费"
        endpoint={isOrder ? orders.payArrears : charges.payArrears}
        initialValues={{ ...of, payments: [{}] }}
        toInput={(values) => ({
          ...values,
          dueAmount,
          payments: toTenders(values['payments'] as TypedPayments),
        })}
        onFailure={({ kind }) => setDueAsSent(kind === 'refused' ? undefined : dueAmount)}
        onDone={({ receiptId }) => {
          onClose();
          void issueReceipt(receiptId);
        }}
      >
        <ArrearsFields charge={charge} />
      </FormDialog>
    )
  );
}
