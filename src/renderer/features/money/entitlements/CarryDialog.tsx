import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan, toFen, toYuan } from '@shared/platform';
import { CarryPreview, Charge, entitlements, unitNames } from '@shared/money';
import { useRead } from '@kit/api';
import { numberIn, NumberInput, type Typed } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { SiblingSelect } from '@features/students';
import { counted } from './describe';

interface Props {
  charge: Charge;
  /** Gives a pack's 课时 to a sibling, instead of their money to credit. */
  isHandOver?: boolean;
}

function outcomeOf({ charge, isHandOver }: Props, preview: CarryPreview): string {
  const {
    lessonNumber,
    carriedAmount,
    cancelledArrearsAmount: unpaid,
    stayingArrearsAmount,
  } = preview;
  const moved = `${counted(charge.kind, lessonNumber)}、${formatYuan(carriedAmount)} 元`;
  const left = toYuan(toFen(charge.residueLessonNumber) - toFen(lessonNumber));
  return [
    isHandOver
      ? `${moved}转给兄弟姐妹，价格和有效期不变`
      : `${moved}转入余额，全家报名或购买时都能抵用`,
    unpaid > 0 && `其中未付的 ${formatYuan(unpaid)} 元${isHandOver ? '一并转过去' : '随之取消'}`,
    left > 0 ? `这笔收费还剩 ${counted(charge.kind, left)}` : '这笔收费随之结束',
    stayingArrearsAmount > 0 && `仍欠 ${formatYuan(stayingArrearsAmount)} 元`,
  ]
    .filter(Boolean)
    .join('；');
}

export default function CarryDialog({ ...props }: Props): ReactNode {
  const { charge, isHandOver } = props;
  const [lessonNumber, setLessonNumber] = useState<number>();
  const chargeId = charge.id;
  const reading = useRead(
    entitlements.previewCarry,
    { chargeId, lessonNumber },
    { uncached: true, quiet: true },
  );
  const { current: preview, failure } = reading;
  return (
    <FormDialog
      title={`${isHandOver ? '转让课时' : '结转到余额'}：${charge.studentName} · ${charge.className}`}
      width={560}
      columns={2}
      submitText={isHandOver ? '确认转让' : '确认结转'}
      endpoint={isHandOver ? entitlements.handOver : entitlements.carry}
      isWaiting={!preview || Boolean(preview.whyBlocked)}
      toInput={(values) => ({ ...values, chargeId, carriedAmount: preview?.carriedAmount })}
      onValues={(values) => setLessonNumber(numberIn(values['lessonNumber'] as Typed))}
    >
      {isHandOver && (
        <Field name="studentId" label="转给" required span="wide">
          <SiblingSelect autoFocus of={charge.studentId} />
        </Field>
      )}
      <Field name="lessonNumber" label="转出数量" complaint={failure?.message}>
        <NumberInput
          suffix={unitNames[charge.kind]}
          placeholder={`全部 ${charge.residueLessonNumber}`}
        />
      </Field>
      <Field name="reason" label="原因" required>
        <Input autoFocus={!isHandOver} />
      </Field>
      {preview && (
        <Note
          type={preview.whyBlocked ? 'error' : 'info'}
          title={preview.whyBlocked ?? `${outcomeOf(props, preview)}。`}
        />
      )}
    </FormDialog>
  );
}
