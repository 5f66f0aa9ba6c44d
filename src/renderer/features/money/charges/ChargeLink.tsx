import { lazy, type ReactNode } from 'react';
import { DialogLink } from '@kit/controls/DialogButton';

const ChargeDialog = lazy(() => import('./ChargeDialog'));

export function ChargeLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <DialogLink dialog={(close) => <ChargeDialog id={id} onClose={close} />}>{children}</DialogLink>
  );
}
