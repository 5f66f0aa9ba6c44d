import { Button, Checkbox, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan, limits } from '@shared/platform';
import { Charge, charges, credit } from '@shared/money';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Note } from '@kit/display';
import { Field } from '@kit/form';
import { useToday } from '@kit/hooks';
import { counted } from '@features/money';

/** A student's charges with money left in them, which an order can take over. */
export function useLeftovers(studentId: string | undefined): Charge[] {
  const [canSee, canCarry] = [useCan(charges.list.access), useCan('charge:carry')];
  const query =
    studentId && canSee && canCarry
      ? { studentId, status: 'open', pageSize: limits.pageSize }
      : null;
  const open = useRead(charges.list, query).current?.records ?? [];
  return open.filter(
    ({ residueAmount, residueLessonNumber }) => residueAmount > 0 && residueLessonNumber > 0,
  );
}

/** What is over is offered at once. What is still running stays behind a link. */
export function Leftovers({ leftovers }: { leftovers: readonly Charge[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const today = useToday();
  const isOver = ({ endDate, classEndDate }: Charge): boolean =>
    (endDate ?? classEndDate ?? today) < today;
  const shown = leftovers.filter((charge) => showsAll || isOver(charge));
  const options = shown.map((charge) => ({
    value: charge.id,
    label: `${charge.className}${isOver(charge) ? '（已结束）' : ''}剩 ${counted(charge.kind, charge.residueLessonNumber)}，${formatYuan(charge.residueAmount)} 元`,
  }));
  return (
    leftovers.length > 0 && (
      <section className="form-lines" aria-label="结转">
        <strong>结转</strong>
        <Flex wrap>
          <Field name="carryIds">
            <Checkbox.Group options={options} />
          </Field>
          {shown.length < leftovers.length && (
            <Button type="link" onClick={() => setShowsAll(true)}>
              用还在上的课的剩余学费来抵
            </Button>
          )}
        </Flex>
      </section>
    )
  );
}

export function Deposits({
  studentId,
  schoolId,
}: Partial<Record<'studentId' | 'schoolId', string>>): ReactNode {
  const { current } = useRead(credit.balances, studentId ? { studentId } : null);
  const deposits = current?.find((balance) => balance.schoolId === schoolId)?.deposits ?? [];
  return deposits.length > 0 && <Note title={`余额里有定金：${deposits.join('，')}`} />;
}
