import type { ReactNode } from 'react';
import { formatFen, formatYuan } from '@shared/platform';
import { numberIn } from '@kit/controls';
import { quoteOf, type Pricing } from './order-form';
import { useOrder } from './use-order';
import './orders.css';

/** `due` is the figure that matters most; `uneven` is one to look at twice. */
export type SumLine = [label: string, amount: string, look?: 'due' | 'uneven'];

export const less = (amount: string): string => (amount === '0.00' ? amount : `−${amount}`);

export function Sums({ lines }: { lines: (SumLine | false)[] }): ReactNode {
  return (
    <dl className="quote" aria-label="金额">
      {lines
        .filter((line) => line !== false)
        .map(([label, amount, look]) => (
          <div key={label} className={look}>
            <dt>{label}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
    </dl>
  );
}

export function QuoteSummary({
  pricing,
  hasGoods = true,
}: {
  pricing: Pricing;
  hasGoods?: boolean;
}): ReactNode {
  const order = useOrder();
  const [{ target }, lessons] = [pricing, numberIn(order.lessonNumber)];
  const isOneClass = !order.isPlaceOnly && !order.extras?.length;
  const working =
    isOneClass && target && lessons ? `（${lessons} × ${formatYuan(target.lessonPrice)}）` : '';
  const { arrearsAmount, creditAmount, ...quote } = quoteOf(order, pricing);
  return (
    <Sums
      lines={[
        [`学费${working}`, formatFen(quote.receivableAmount)],
        ['优惠', less(formatFen(quote.discountAmount))],
        hasGoods && ['教材杂费', formatFen(quote.goodsAmount)],
        quote.storedAmount > 0 && ['储值定金', formatFen(quote.storedAmount)],
        creditAmount > 0 && ['余额抵扣', less(formatFen(creditAmount))],
        ['应收', formatFen(quote.dueAmount - creditAmount), 'due'],
        ['实收', formatFen(quote.paidAmount)],
        [
          arrearsAmount < 0 ? '多收' : '欠费',
          formatFen(Math.abs(arrearsAmount)),
          arrearsAmount === 0 ? undefined : 'uneven',
        ],
      ]}
    />
  );
}
