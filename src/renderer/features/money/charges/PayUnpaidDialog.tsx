import type { ReactNode } from 'react';
import { classes } from '@shared/teaching';
import { charges, type UnpaidLesson } from '@shared/money';
import { useRead } from '@kit/api';
import { useClose } from '@kit/display';
import { FormDialog } from '@kit/form';
import { ORDER_DIALOG_PX, OrderPanel } from '../orders/OrderPanel';
import { emptyOrder, faultsOf, toOrder, type OrderValues } from '../orders/order-form';
import { useCredit, usePricing } from '../orders/use-order';
import { useIssueReceipt } from '../receipts/ReceiptButton';

/** Takes the money for all of that student's unpaid lessons in that class. */
export default function PayUnpaidDialog({ lesson }: { lesson: UnpaidLesson }): ReactNode {
  const onClose = useClose();
  const { studentId, classId } = lesson;
  const { data: target } = useRead(classes.get, { id: classId });
  const { data: unpaid } = useRead(
    charges.unpaidLessons,
    { studentId, classId, pageSize: 1 },
    { uncached: true },
  );
  const pricing = usePricing(target);
  const credit = useCredit(studentId, lesson.schoolId);
  const issueReceipt = useIssueReceipt();
  if (!target || !unpaid) return null;
  return (
    <FormDialog
      title={`补收已上课节：${lesson.studentName} · ${lesson.className}`}
      width={ORDER_DIALOG_PX}
      submitText="确认收费"
      endpoint={charges.payUnpaidLessons}
      initialValues={{
        charge: { ...emptyOrder, chargeMode: target.chargeMode, lessonNumber: unpaid.total },
      }}
      toInput={({ charge }) => ({
        studentId,
        classId,
        charge: toOrder(charge as OrderValues, pricing),
      })}
      findFaults={({ charge }) => faultsOf(charge as OrderValues, pricing)}
      onDone={({ receiptId }) => {
        onClose();
        void issueReceipt(receiptId);
      }}
    >
      <OrderPanel pricing={pricing} credit={credit} />
    </FormDialog>
  );
}
