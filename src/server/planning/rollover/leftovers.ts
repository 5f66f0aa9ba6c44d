import { groupBy } from 'es-toolkit';
import { ClassState, type Affected } from '@shared/platform';
import { authorise, foresee, type Context } from '@server/platform';
import { hasPlace } from '@server/teaching';
import { chargeView, proposeLessons } from '@server/money';
import { carryEach } from '@server/desk';
import type { Successor } from './view';

/** Until a class has finished, nobody knows what will be left of it. */
export async function leftoversOf(
  { db }: Context,
  rows: readonly Successor[],
): Promise<{ row: Successor; studentId: string }[]> {
  const finished = rows.filter(({ source }) => source.classState === ClassState.finished);
  const charges = await chargeView(db)
    .where('charge.classId', 'in', ['', ...finished.map(({ sourceId }) => sourceId)])
    .orderBy('charge.id')
    .execute();
  const left = groupBy(
    charges.filter(({ leftSize }) => leftSize > 0),
    ({ classId }) => classId ?? '',
  );
  return finished.flatMap((row) =>
    [...new Set(left[row.sourceId]?.map(({ studentId }) => studentId))].map((studentId) => ({
      row,
      studentId,
    })),
  );
}

/** It pays what is unpaid of a renewal, or waits as credit for one. Nothing is bought for a family that has not asked. */
export async function carryLeftovers(
  context: Context,
  rows: readonly Successor[],
  reason: string,
): Promise<number> {
  authorise(context.caller, 'charge:carry');
  const affected: Affected[] = [];
  for (const { row, studentId } of await leftoversOf(context, rows)) {
    const { classId, sourceId: oldClassId } = row;
    const hasRenewed =
      classId !== null &&
      (await hasPlace(context.db, classId, studentId)) &&
      (await proposeLessons({ studentId, classId }, context)).lessonNumber === 0;
    const way = hasRenewed ? 'term' : 'credit';
    affected.push(
      ...(await carryEach({ oldClassId, classId, studentIds: [studentId], way, reason }, context)),
    );
  }
  await foresee(context, () => ({
    title: '上期剩余的课时会折成钱，抵下期的学费',
    advice: '已续班的先抵欠费，其余存入学员的余额，续班时可以直接用。撤回结转不会退回这一步。',
    affected,
  }));
  return affected.length;
}
