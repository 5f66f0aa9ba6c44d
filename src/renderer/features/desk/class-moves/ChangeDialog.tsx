import { useState, type ReactNode } from 'react';
import type { ResultOf } from '@shared/platform';
import { classes, type Class } from '@shared/teaching';
import { classMoves } from '@shared/desk';
import { feedback } from '@base/feedback';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Note, useClose, useOverlay } from '@kit/display';
import { Field, FormDialog, useHoldForm, type Values } from '@kit/form';
import { ChangeSeatDialog } from '@features/teaching';
import {
  emptyOrder,
  faultsOf,
  ORDER_DIALOG_PX,
  toOrder,
  usePricing,
  useRefund,
  useIssueReceipt,
  type OrderValues,
} from '@features/money';
import { MoveSummary } from './MoveSummary';
import { OtherClassSelect } from './OtherClassSelect';
import { ReasonField, type MoveProps } from './QuitDialog';
import { Settlement } from './Settlement';

function Reckoning(): null {
  useHoldForm('正在计算差价，请核对后再提交');
  return null;
}

export function ChangeDialog({ from, student }: MoveProps): ReactNode {
  const onClose = useClose();
  const [picked, setPicked] = useState<Class>();
  const known = { studentId: student.id, oldClassId: from.id };
  const canSeat = useCan('clazz:handleChangeSeat');
  const canSettle = [useCan('charge:add'), useCan('student:charge')].every(Boolean);
  // Read again after a refusal, in case its price has changed.
  const priced = useRead(classes.get, picked && canSettle ? { id: picked.id } : null);
  const target = priced.current ?? picked;
  const pricing = usePricing(target);
  const asked = target && canSettle ? { ...known, classId: target.id } : null;
  const {
    current: preview,
    isFetching,
    refetch,
  } = useRead(classMoves.previewChange, asked, {
    uncached: true,
  });
  const isSettling = preview && preview.lessonNumber > 0 && !preview.whyBlocked;
  const [open, issueReceipt, refund] = [useOverlay(), useIssueReceipt(), useRefund()];

  /** Each dialog opens over the one before, so the last here is dealt with first. */
  function followUp(moved: ResultOf<typeof classMoves.change>, { refundsSurplus }: Values): void {
    onClose();
    if (!target) return;
    if (target.seatTemplateId) feedback.warning('转班后请重新选座');
    if (target.seatTemplateId && canSeat)
      open((close) => (
        <ChangeSeatDialog
          target={target}
          student={{ ...student, seatName: null }}
          onClose={close}
        />
      ));
    if (refundsSurplus && moved.creditAmount)
      refund({ studentId: student.id, schoolId: target.schoolId, reason: '转班差价' });
    void issueReceipts(moved.receiptIds);
  }

  async function issueReceipts(ids: string[]): Promise<void> {
    for (const id of ids) await issueReceipt(id);
  }

  return (
    <FormDialog
      title={`转班：${student.name} · ${from.className}`}
      width={canSettle ? ORDER_DIALOG_PX : 760}
      submitText="转班"
      columns={3}
      endpoint={classMoves.change}
      initialValues={{ ...known, charge: emptyOrder }}
      toInput={({ charge, ...move }) => ({
        ...move,
        charge: isSettling ? toOrder(charge as OrderValues, pricing) : null,
        residueLessonNumber: preview?.lessonNumber,
        carriedAmount: preview?.carriedAmount,
      })}
      findFaults={({ charge }) => (isSettling ? faultsOf(charge as OrderValues, pricing) : [])}
      onFailure={({ kind }) => kind === 'refused' && refetch()}
      onDone={followUp}
      onClose={onClose}
    >
      <Field name="classId" label="转入班级" required span="double">
        <OtherClassSelect of={known} onChosen={setPicked} />
      </Field>
      <ReasonField />
      {isFetching && <Reckoning />}
      {isSettling && target && (
        <Settlement
          key={target.id}
          studentId={student.id}
          target={target}
          pricing={pricing}
          preview={preview}
        />
      )}
      {preview?.lessonNumber === 0 && <MoveSummary preview={preview} />}
      {preview?.whyBlocked && <Note type="error" title={preview.whyBlocked} />}
      {!canSettle && (
        <Note title="没上完的课和学费随学员转入新班。差价不足的记为欠费，多出的留作余额，由前台办理。" />
      )}
    </FormDialog>
  );
}
