import { lazy, type ReactNode } from 'react';
import { limits } from '@shared/platform';
import { charges } from '@shared/money';
import { useRead } from '@kit/api/use-read';
import { ActionLink } from '@kit/controls/ActionButton';
import { useOverlay } from '@kit/display/Overlays';

const PayArrearsDialog = lazy(() => import('./PayArrearsDialog'));

export function PayArrearsButton({ chargeId }: { chargeId: string }): ReactNode {
  const open = useOverlay();
  return (
    <ActionLink
      access={charges.payArrears.access}
      onClick={() => open((close) => <PayArrearsDialog chargeId={chargeId} onClose={close} />)}
    >
      补缴
    </ActionLink>
  );
}

/** Pays the oldest of a student's unpaid charges for one class. */
export function PayClassArrearsButton(place: Record<'studentId' | 'classId', string>): ReactNode {
  const { data } = useRead(charges.list, { ...place, pageSize: limits.pageSize });
  const owing = data?.records.findLast(({ arrearsAmount }) => arrearsAmount > 0);
  return owing && <PayArrearsButton chargeId={owing.id} />;
}
