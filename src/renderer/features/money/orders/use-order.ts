import { Form, type FormInstance } from 'antd';
import { useEffect, useState } from 'react';
import { toYuan, type Fen } from '@shared/platform';
import type { Class } from '@shared/teaching';
import { credit, discounts } from '@shared/money';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { emptyOrder, fenIn, type OrderValues, type Pricing } from './order-form';

export function usePricing(target: Class | undefined): Pricing {
  const { data: offers = [] } = useRead(discounts.onOffer, useCan('charge:add') ? {} : null);
  return { target, offers, schoolId: target?.schoolId };
}

/** The form's `charge`, as it is typed. */
export function useOrder(form?: FormInstance): OrderValues {
  return Form.useWatch<OrderValues | undefined>('charge', { form, preserve: true }) ?? emptyOrder;
}

export function useCredit(studentId: string | undefined, campusId: string | undefined): Fen {
  const { current } = useRead(credit.balances, studentId ? { studentId } : null);
  return fenIn(current?.find(({ schoolId }) => schoolId === campusId)?.familyAmount);
}

/** Keeps a field at `amount` until the function that it returns is called. */
export function useFollowing(path: (string | number)[], amount: Fen | undefined): () => void {
  const form = Form.useFormInstance();
  const [isFollowing, setIsFollowing] = useState(true);
  const [name] = useState(path);
  useEffect(() => {
    if (isFollowing) form.setFieldValue(name, amount && toYuan(Math.max(amount, 0)));
  }, [form, name, isFollowing, amount]);
  return () => setIsFollowing(false);
}
