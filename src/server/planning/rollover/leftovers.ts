import { partition } from 'es-toolkit';
import { ClassState, groupedBy, type Affected } from '@shared/platform';
import type { Rollover } from '@shared/planning';
import { authorise, foresee, type Context } from '@server/platform';
import { absenceView } from '@server/teaching';
import { chargeView } from '@server/money';
import { carryEach } from '@server/desk';
import { duesOfRollover } from '../renewals/standings';
import type { Successor } from './view';

interface Leftover {
  sourceId: string;
  studentId: string;
  studentName: string;
  /** What the lessons are still wanted for. */
  whyKept: string | undefined;
}

/** Until a class has finished, nobody knows what will be left of it. */
export async function leftoversOf(
  { db, unruled }: Context,
  rows: readonly Successor[],
): Promise<Leftover[]> {
  const finished = rows.filter(({ source }) => source.classState === ClassState.finished);
  const sourceIds = ['', ...finished.map(({ sourceId }) => sourceId)];
  const charges = await chargeView(db)
    .where('charge.classId', 'in', sourceIds)
    .orderBy('charge.id')
    .execute();
  const makeUps = await absenceView(unruled)
    .where('class.id', 'in', sourceIds)
    .where('absence.makeUpLessonId', 'is not', null)
    .execute();
  const left = groupedBy(
    charges.filter(({ leftSize }) => leftSize > 0),
    ({ classId, studentId }) => `${classId} ${studentId}`,
  );
  return [...left.values()].flatMap((own) => {
    if (!own[0]?.classId) return [];
    const { classId: sourceId, studentId, studentName } = own[0];
    const isBooked = makeUps.some(
      (one) => one.state === 'booked' && one.clazzId === sourceId && one.studentId === studentId,
    );
    const isAskedBack = own.some(({ requestStatus }) => requestStatus);
    const whyKept = isAskedBack ? '正在申请退费' : isBooked ? '约好的补课还没有上' : undefined;
    return { sourceId, studentId, studentName, whyKept };
  });
}

/**
 * It pays what is unpaid of a renewal, or waits as credit for one. Nothing is bought for a family that has not asked.
 * Gives the number carried, and those who were not.
 */
export async function carryLeftovers(
  context: Context,
  { id, termName }: Rollover,
  rows: readonly Successor[],
): Promise<{ count: number; kept: Affected[] }> {
  authorise(context.caller, 'charge:carry');
  const [wanted, spare] = partition(await leftoversOf(context, rows), (one) => !!one.whyKept);
  const dues = await duesOfRollover(context, id);
  const [affected, reason]: [Affected[], string] = [[], `结转到${termName}`];
  for (const { sourceId: oldClassId, studentId } of spare) {
    const due = dues.find((one) => one.pair.sourceId === oldClassId && one.studentId === studentId);
    const asked = { oldClassId, studentIds: [studentId], way: 'credit' as const, reason };
    affected.push(...(await carryEach({ ...asked, renewedId: due?.joined?.id }, context)));
  }
  const kept = wanted.map(({ studentId, studentName, whyKept }): Affected => ({
    text: `${studentName}：${whyKept}`,
    link: { to: 'student', id: studentId },
  }));
  await foresee(context, () => [
    {
      title: '上期剩余的课时会折成钱，抵下期的学费',
      advice: '已续班的先抵欠费，其余存入学员的余额，续班时可以直接用。撤回结转不会退回这一步。',
      affected,
    },
    { title: '这些学员这次不结转', advice: '等办完了，可以再结转一次。', affected: kept },
  ]);
  return { count: affected.length, kept };
}
