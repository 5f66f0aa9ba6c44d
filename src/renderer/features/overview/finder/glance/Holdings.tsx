import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatYuan } from '@shared/platform';
import { Charge, charges, credit, entitlements, unitNames } from '@shared/money';
import { paths } from '@base/addresses/paths';
import { ActionLink } from '@kit/controls';
import { useToday } from '@kit/hooks';
import { PayArrearsButton } from '@features/money';
import { Part, useReadIfAllowed } from './Part';

const MOST_CHARGES = 100;

const thingOf = ({ classId, productId, id }: Charge): string => classId ?? productId ?? id;

/** Of `open`, latest first: all that has something left, and what has just run out, which the family has come to renew. */
function worthShowing(open: readonly Charge[], today: string): Charge[] {
  return open.filter((charge, at) => {
    const { residueLessonNumber, lessonNumber, endDate, classEndDate } = charge;
    if (residueLessonNumber > 0 || at === 0) return true;
    const isFollowed = open.some(
      (other, place) =>
        thingOf(other) === thingOf(charge) && (place < at || other.residueLessonNumber > 0),
    );
    return !isFollowed && lessonNumber > 1 && (endDate ?? classEndDate ?? today) >= today;
  });
}

export function Holdings({
  studentId,
  onLeave,
}: {
  studentId: string;
  onLeave: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const today = useToday();
  const all = useReadIfAllowed(charges.list, { studentId, pageSize: MOST_CHARGES })?.records;
  const credits = useReadIfAllowed(credit.balances, { studentId }) ?? [];
  const usable = useReadIfAllowed(entitlements.usable, { studentId }) ?? [];
  if (!all) return null;

  const open = all.filter(({ status }) => status === 'open');
  const shown = worthShowing(open, today);
  const owing = all.filter(({ arrearsAmount }) => arrearsAmount > 0);
  const shared = usable.filter(({ id }) => !all.some((own) => own.id === id));

  function renew(chargeId: string): void {
    onLeave();
    void navigate(paths.renewal({ studentId, chargeId }));
  }

  return (
    <Part title="剩余">
      {shown.map((charge) => (
        <p key={charge.id}>
          <span>
            {charge.className}{' '}
            <strong>
              {charge.residueLessonNumber} {unitNames[charge.kind]}
            </strong>
            ，{formatYuan(Math.max(0, charge.residueAmount))} 元
            {charge.endDate && `，${charge.endDate} ${charge.endDate < today ? '已' : ''}到期`}
          </span>
          <ActionLink size="small" access="charge:add" onClick={() => renew(charge.id)}>
            续费
          </ActionLink>
        </p>
      ))}
      {shared.map(({ id, name, kind, residueLessonNumber }) => (
        <p key={id}>
          <span>
            {name}{' '}
            <strong>
              {residueLessonNumber} {unitNames[kind]}
            </strong>
            （共用）
          </span>
          <ActionLink size="small" access="charge:add" onClick={() => renew(id)}>
            续费
          </ActionLink>
        </p>
      ))}
      {shown.length + shared.length === 0 && <p>没有剩余的课</p>}
      {credits.map(({ schoolId, schoolName, familyAmount }) => (
        <p key={schoolId}>
          {schoolName}的余额 {formatYuan(familyAmount)} 元
        </p>
      ))}
      {owing.map(({ id, className, arrearsAmount }) => (
        <p key={id}>
          <Typography.Text strong type="danger">
            {className} 欠费 {formatYuan(arrearsAmount)} 元
          </Typography.Text>
          <PayArrearsButton chargeId={id} />
        </p>
      ))}
    </Part>
  );
}
