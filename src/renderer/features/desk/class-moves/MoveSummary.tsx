import type { ReactNode } from 'react';
import { formatFen, formatYuan, toFen, type Fen } from '@shared/platform';
import type { ChangePreview } from '@shared/desk';
import { Note } from '@kit/display';

/** The new charge, as the form has it now. */
export interface NewTerms {
  discountAmount: Fen;
  tuition: Fen;
  arrearsAmount: Fen;
}

function aboutDiscount({ oldDiscountAmount }: ChangePreview, terms: NewTerms): string | false {
  const [old, kept] = [toFen(oldDiscountAmount), terms.discountAmount];
  if (old === 0) return false;
  if (kept === old) return `原优惠 ${formatFen(old)} 元照旧。`;
  return `原优惠 ${formatFen(old)} 元${kept > 0 ? `变为 ${formatFen(kept)} 元` : '不再适用'}。`;
}

function aboutPrice(preview: ChangePreview, terms: NewTerms): string {
  const rise = terms.tuition - toFen(preview.agreedAmount);
  const change = rise === 0 ? '不变' : `${rise > 0 ? '多' : '少'} ${formatFen(Math.abs(rise))} 元`;
  return `原班还剩 ${preview.lessonNumber} 节，成交价 ${formatYuan(preview.agreedAmount)} 元，已付的 ${formatYuan(preview.carriedAmount)} 元随学员转入。${aboutDiscount(preview, terms) || ''}学费${change}。`;
}

function aboutDebts(preview: ChangePreview, terms: NewTerms | undefined): string {
  const { arrearsAmount, stayingArrearsAmount, unpaidLessonNumber } = preview;
  const after = toFen(stayingArrearsAmount) + Math.max(0, terms?.arrearsAmount ?? 0);
  const staying =
    stayingArrearsAmount > 0
      ? `，其中已上课节的 ${formatYuan(stayingArrearsAmount)} 元留在原班`
      : '';
  return [
    (arrearsAmount > 0 || after > 0) &&
      `现在欠费 ${formatYuan(arrearsAmount)} 元，转班后欠 ${formatFen(after)} 元${staying}。`,
    unpaidLessonNumber > 0 && `原班另有 ${unpaidLessonNumber} 节课已上未缴，仍须补收。`,
    preview.withdrawsRequest && '办理中的退费申请将随之撤回。',
  ]
    .filter(Boolean)
    .join('');
}

/** What the move does to the price, and what the family will still owe. */
export function MoveSummary({
  preview,
  terms,
}: {
  preview: ChangePreview;
  terms?: NewTerms;
}): ReactNode {
  const debts = aboutDebts(preview, terms);
  return (
    (terms ?? debts) && (
      <Note
        type={debts ? 'warning' : 'info'}
        title={
          <>
            {terms && <div>{aboutPrice(preview, terms)}</div>}
            {debts}
          </>
        }
      />
    )
  );
}
