import { Checkbox, Form } from 'antd';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { formatFen, toFen, toYuan, type Fen } from '@shared/platform';
import type { Class } from '@shared/teaching';
import { KEPT_DISCOUNT, type ChangePreview } from '@shared/desk';
import { numberIn, useCan } from '@kit/controls';
import { Note } from '@kit/display';
import {
  fenIn,
  OrderPanel,
  quoteOf,
  useCredit,
  useOrder,
  type OrderValues,
  type Pricing,
} from '@features/money';
import { MoveSummary } from './MoveSummary';

interface Props {
  studentId: string;
  target: Class;
  pricing: Pricing;
  preview: ChangePreview;
}

/** The form starts from the preview. With fewer lessons goes less discount, until one is typed. */
function useUsualTerms({ chargeMode, lessonNumber, discountAmount }: ChangePreview): void {
  const form = Form.useFormInstance();
  const kept = useRef<Fen>(0);
  const keep = useEffectEvent((amount: Fen) => {
    kept.current = amount;
    const [discount, discountReason] = amount > 0 ? [toYuan(amount), KEPT_DISCOUNT] : [null, null];
    form.setFieldsValue({ charge: { discountAmount: discount, discountReason } });
  });
  useEffect(() => {
    form.setFieldsValue({ charge: { chargeMode, lessonNumber, discountIds: [] } });
    keep(toFen(discountAmount));
  }, [form, chargeMode, lessonNumber, discountAmount]);

  const typedLessons = numberIn(useOrder().lessonNumber);
  const follow = useEffectEvent(() => {
    const order = form.getFieldValue('charge') as OrderValues;
    const lessons = Math.min(lessonNumber, numberIn(order.lessonNumber) || lessonNumber);
    const share = Math.ceil((toFen(discountAmount) * lessons) / lessonNumber);
    if (fenIn(order.discountAmount) === kept.current && share !== kept.current) keep(share);
  });
  useEffect(() => follow(), [typedLessons]);
}

/** The new class's charge, paid first by what is left of the old one. */
export function Settlement({ studentId, target, pricing, preview }: Props): ReactNode {
  useUsualTerms(preview);
  const available = useCredit(studentId, target.schoolId) + toFen(preview.carriedAmount);
  const order = useOrder();
  const { dueAmount, discountAmount, arrearsAmount } = quoteOf(order, pricing);
  const oldArrears = toFen(preview.arrearsAmount) - toFen(preview.stayingArrearsAmount);
  const surplus = available - fenIn(order.creditAmount);
  const left = target.lessonCount - target.heldLessonCount;
  const isTooMany = left > 0 && (numberIn(order.lessonNumber) ?? 0) > left;
  const canRefund = useCan('refund:add');

  return (
    <>
      <MoveSummary
        preview={preview}
        terms={{ tuition: dueAmount, discountAmount, arrearsAmount }}
      />
      <OrderPanel pricing={pricing} credit={available} deferred={oldArrears} />
      {isTooMany && (
        <Note
          type="warning"
          title={`新班只剩 ${left} 节课没上。不想多收，请把课节数改为 ${left}。`}
        />
      )}
      {surplus > 0 && (
        <Form.Item className="wide" name="refundsSurplus" valuePropName="checked">
          <Checkbox disabled={!canRefund}>
            把多出的 {formatFen(surplus)} 元退给家长（不勾选就留作余额）
          </Checkbox>
        </Form.Item>
      )}
    </>
  );
}
