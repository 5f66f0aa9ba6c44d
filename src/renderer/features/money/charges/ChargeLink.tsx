import { lazy, type ReactNode } from 'react';
import { DialogLink } from '@kit/controls';

const ChargeDialog = lazy(() => import('./ChargeDialog'));

export function ChargeLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return <DialogLink dialog={<ChargeDialog id={id} />}>{children}</DialogLink>;
}
