import type { ReactNode } from 'react';
import { LessonFields, Payment, type PaymentProps } from './OrderFields';
import { QuoteSummary } from './QuoteSummary';

export const ORDER_DIALOG_PX = 980;

/** A form's whole `charge`, without goods, for a dialog. */
export function OrderPanel(payment: PaymentProps): ReactNode {
  const { pricing } = payment;
  return (
    <div className="wide order-dialog">
      <div>
        <div className="form-grid" style={{ '--columns': 4 }}>
          <LessonFields pricing={pricing} />
        </div>
        <Payment {...payment} />
      </div>
      <QuoteSummary pricing={pricing} hasGoods={false} />
    </div>
  );
}
