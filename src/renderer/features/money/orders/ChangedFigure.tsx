import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatFen, type Fen } from '@shared/platform';
import { Note } from '@kit/display';
import { useHoldForm } from '@kit/form';
import { quoteOf, type Pricing } from './order-form';
import { useOrder } from './use-order';

interface Props {
  what: string;
  before: Fen;
  now: Fen;
  onSeen: () => void;
}

/** The family was told the old figure, so the form waits until the clerk has seen the new one. */
export function ChangedFigure({ what, before, now, onSeen }: Props): ReactNode {
  const words = before !== now && `${what}从 ${formatFen(before)} 元变为 ${formatFen(now)} 元`;
  useHoldForm(words ? `${words}，请先核对` : undefined);
  return (
    words && (
      <Note
        type="error"
        title={words}
        action={
          <Button size="small" onClick={onSeen}>
            已核对
          </Button>
        }
      />
    )
  );
}

/** For when another desk edits the class's price, or a discount that is ticked. */
export function ChangedPrice({ pricing }: { pricing: Pricing }): ReactNode {
  const order = useOrder();
  const [seen, setSeen] = useState(pricing);
  const now = quoteOf(order, pricing).dueAmount;
  // What has only just been chosen had no earlier price.
  const known = {
    ...seen,
    classes: [...(seen.classes ?? []), ...(pricing.classes ?? [])],
    products: [...(seen.products ?? []), ...(pricing.products ?? [])],
  };
  const isSame = seen.target?.id === pricing.target?.id && seen.schoolId === pricing.schoolId;
  const before = isSame ? quoteOf(order, known).dueAmount : now;
  if (before === now && seen !== pricing) setSeen(pricing);
  return (
    <ChangedFigure
      what="单价或优惠方案刚被修改，合计"
      before={before}
      now={now}
      onSeen={() => setSeen(pricing)}
    />
  );
}
