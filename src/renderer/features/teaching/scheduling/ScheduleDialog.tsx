import type { ReactNode } from 'react';
import type { Endpoint, ResultOf, z } from '@shared/platform';
import type { Outcome } from '@shared/teaching';
import { useClose } from '@kit/display';
import { FormDialog } from '@kit/form';
import { useOutcomeReport } from './outcome';

type Props<E extends Endpoint> = Omit<Parameters<typeof FormDialog<E>>[0], 'onDone'> & {
  onSaved?: (result: ResultOf<E>) => void;
};

/** A form that changes lessons, and reports any clash once it is saved. */
export function ScheduleDialog<E extends Endpoint<z.ZodType, z.ZodType<Outcome>>>({
  onSaved,
  ...dialog
}: Props<E>): ReactNode {
  const close = useClose(dialog.onClose);
  const report = useOutcomeReport();

  function onDone(result: ResultOf<E>): void {
    report(result);
    close();
    onSaved?.(result);
  }
  return <FormDialog {...dialog} onDone={onDone} />;
}
