import type { ReactNode } from 'react';
import { formatFen, limits, sum, toFen, type Fen } from '@shared/platform';
import type { Class } from '@shared/teaching';
import { charges, type Charge } from '@shared/money';
import { classMoves } from '@shared/desk';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Note, useClose } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { useRefund } from '@features/money';

export interface MoveProps {
  from: Class;
  student: { id: string; name: string };
}

export function ReasonField(): ReactNode {
  return <Field name="reason" label="原因" placeholder="可以不填" />;
}

const totalOf = (bought: Charge[], yuanOf: (charge: Charge) => number): Fen =>
  sum(bought.map((charge) => toFen(yuanOf(charge))));

function aboutRefund(bought: Charge[]): string {
  const lessons = sum(bought.map(({ residueLessonNumber }) => residueLessonNumber));
  if (lessons === 0) return '';
  const left = totalOf(bought, ({ residueAmount }) => Math.max(0, residueAmount));
  const next = bought.some(({ requestStatus }) => requestStatus === 'pending')
    ? '已有退费申请在等审批'
    : '接下来办理退费';
  return `还有 ${lessons} 节课没上、${formatFen(left)} 元没用，${next}。`;
}

function aboutDebts(bought: Charge[], unpaidLessons: number): string {
  const owed = totalOf(bought, ({ owedAmount }) => owedAmount);
  const cancellable = totalOf(bought, ({ arrearsAmount }) => arrearsAmount) - owed;
  return [
    owed > 0 && `已上的课还欠 ${formatFen(owed)} 元，退班后仍须补缴。`,
    cancellable > 0 && `没上的课还欠 ${formatFen(cancellable)} 元，办完退费才会取消。`,
    unpaidLessons > 0 && `有 ${unpaidLessons} 节课已上未缴，仍须补收。`,
  ]
    .filter(Boolean)
    .join('');
}

export function QuitDialog({ from, student }: MoveProps): ReactNode {
  const onClose = useClose();
  const place = { studentId: student.id, classId: from.id };
  const canSeeFees = useCan('student:charge');
  const canRefund = useCan('refund:add') && canSeeFees;
  const fees = useRead(charges.list, canSeeFees ? { ...place, pageSize: limits.pageSize } : null);
  const unpaid = useRead(charges.unpaidLessons, canSeeFees ? { ...place, pageSize: 1 } : null);
  const bought = fees.data?.records ?? [];
  const toRefund = bought.filter(
    (charge) => canRefund && charge.residueLessonNumber > 0 && charge.requestStatus !== 'pending',
  );
  const debts = aboutDebts(bought, unpaid.data?.total ?? 0);
  const refund = useRefund();
  const aboutMoney = canRefund ? aboutRefund(bought) : '如有没上完的课，请到前台办理退费。';

  return (
    <FormDialog
      title="确定退班吗?"
      width={520}
      submitText="退班"
      isFinal
      endpoint={classMoves.quit}
      initialValues={place}
      onDone={(_result, { reason }) => {
        onClose();
        refund(
          ...toRefund.map(({ id }) => ({
            chargeId: id,
            reason: typeof reason === 'string' && reason ? reason : '退班',
          })),
        );
      }}
    >
      <Note
        title={`${student.name}将退出“${from.className}”，名额和座位随即空出，收费和考勤记录会保留。${aboutMoney}`}
      />
      {debts && <Note type="warning" title={debts} />}
      <ReasonField />
    </FormDialog>
  );
}
