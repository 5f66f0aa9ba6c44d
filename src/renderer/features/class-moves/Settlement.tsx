import { Alert, Checkbox, Form } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { KEPT_DISCOUNT, type ChangePreview } from '@shared/contract/class-moves';
import type { Class } from '@shared/contract/classes';
import { formatFen, formatYuan, toFen } from '@shared/rules/money';
import { numberIn } from '../../kit/inputs/typed-inputs';
import { useCan } from '../../kit/use-can';
import { fenIn, type Pricing } from '../orders/order-form';
import { OrderPanel } from '../orders/OrderPanel';
import { useCredit, useOrder } from '../orders/use-order';

interface Props {
  studentId: string;
  target: Class;
  pricing: Pricing;
  preview: ChangePreview;
}

/** The new class's charge, paid first by what is left of the old one. */
export function Settlement({ studentId, target, pricing, preview }: Props): ReactNode {
  const form = Form.useFormInstance();
  const { lessonNumber, carriedAmount, discountAmount } = preview;
  const { chargeMode } = target;
  useEffect(() => {
    const kept =
      discountAmount > 0
        ? { discountAmount, discountReason: KEPT_DISCOUNT }
        : { discountAmount: null, discountReason: null };
    form.setFieldsValue({ charge: { chargeMode, lessonNumber, ...kept } });
  }, [form, chargeMode, lessonNumber, discountAmount]);
  const available = useCredit(studentId, target.schoolId) + toFen(carriedAmount);
  const order = useOrder();
  const surplus = available - fenIn(order.creditAmount);
  const left = target.lessonCount - target.heldLessonCount;
  const isTooMany = left > 0 && (numberIn(order.lessonNumber) ?? 0) > left;
  const canRefund = useCan('refund:add');

  return (
    <>
      <Alert
        className="wide form-note"
        type="info"
        showIcon
        title={`原班还剩 ${lessonNumber} 节、${formatYuan(carriedAmount)} 元，先转为余额，再抵新班的学费。`}
      />
      <OrderPanel pricing={pricing} credit={available} />
      {isTooMany && (
        <Alert
          className="wide form-note"
          type="warning"
          showIcon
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
