import { lazy, type ReactNode } from 'react';
import { refunds } from '@shared/money';
import { ActionLink } from '@kit/controls';
import { useOverlay } from '@kit/display';
import type { RefundDraft } from './RefundDialog';

const RefundDialog = lazy(() => import('./RefundDialog'));

/** Offers one refund after another. */
export function useRefund(): (...drafts: RefundDraft[]) => void {
  const open = useOverlay();
  return function start(...[draft, ...rest]: RefundDraft[]): void {
    if (!draft) return;
    open((close) => (
      <RefundDialog
        draft={draft}
        onClose={() => {
          close();
          start(...rest);
        }}
      />
    ));
  };
}

export function RefundButton({
  draft,
  children = '退费',
}: {
  draft: RefundDraft;
  children?: ReactNode;
}): ReactNode {
  const refund = useRefund();
  return (
    <ActionLink access={refunds.add.access} onClick={() => refund(draft)}>
      {children}
    </ActionLink>
  );
}
