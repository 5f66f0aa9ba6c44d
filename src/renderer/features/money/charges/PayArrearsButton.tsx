import { lazy, type ReactNode } from 'react';
import { limits } from '@shared/platform';
import { charges } from '@shared/money';
import { useRead } from '@kit/api';
import { DialogLink } from '@kit/controls';

const PayArrearsDialog = lazy(() => import('./PayArrearsDialog'));

export function PayArrearsButton(of: { chargeId: string } | { id: string }): ReactNode {
  return (
    <DialogLink access={charges.payArrears.access} dialog={<PayArrearsDialog of={of} />}>
      补缴
    </DialogLink>
  );
}

/** Pays the oldest of a student's unpaid charges for one class. */
export function PayClassArrearsButton(place: Record<'studentId' | 'classId', string>): ReactNode {
  const { data } = useRead(charges.list, { ...place, pageSize: limits.pageSize });
  const owing = data?.records.findLast(({ arrearsAmount }) => arrearsAmount > 0);
  return owing && <PayArrearsButton chargeId={owing.id} />;
}
