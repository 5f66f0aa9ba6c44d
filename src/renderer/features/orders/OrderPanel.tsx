import type { ReactNode } from 'react';
import type { Fen } from '@shared/rules/money';
import type { Pricing } from './order-form';
import { LessonFields, Payment } from './OrderFields';
import { QuoteSummary } from './QuoteSummary';

export const ORDER_DIALOG_PX = 980;

/** A form's whole `charge`, without goods, for a dialog. */
export function OrderPanel({ pricing, credit }: { pricing: Pricing; credit: Fen }): ReactNode {
  return (
    <div className="wide order-dialog">
      <div>
        <div className="form-grid" style={{ '--columns': 4 }}>
          <LessonFields pricing={pricing} />
        </div>
        <Payment pricing={pricing} credit={credit} />
      </div>
      <QuoteSummary pricing={pricing} hasGoods={false} />
    </div>
  );
}
