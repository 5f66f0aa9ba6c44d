import type { ReactNode } from 'react';
import type { Class } from '@shared/contract/classes';
import type { Quote } from '@shared/rules/charge';
import { formatFen, formatYuan } from '@shared/rules/money';

interface Props {
  quote: Quote;
  target: Class | undefined;
  lessonNumber: number | undefined;
}

export function QuoteSummary({ quote, target, lessonNumber }: Props): ReactNode {
  const working =
    target && lessonNumber ? `（${lessonNumber} × ${formatYuan(target.lessonPrice)}）` : '';
  const { arrearsAmount, discountAmount } = quote;
  const lines: [label: string, amount: string, look?: string][] = [
    [`学费${working}`, formatFen(quote.receivableAmount)],
    ['优惠', `${discountAmount > 0 ? '−' : ''}${formatFen(discountAmount)}`],
    ['教材', formatFen(quote.goodsAmount)],
    ['应收', formatFen(quote.dueAmount), 'due'],
    ['实收', formatFen(quote.paidAmount)],
    [
      arrearsAmount < 0 ? '多收' : '欠费',
      formatFen(Math.abs(arrearsAmount)),
      arrearsAmount === 0 ? undefined : 'uneven',
    ],
  ];
  return (
    <dl className="quote" aria-label="金额">
      {lines.map(([label, amount, look]) => (
        <div key={label} className={look}>
          <dt>{label}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
