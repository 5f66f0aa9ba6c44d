// What joining or parting a family does to the money that its children share.
import { sql } from 'kysely';
import { formatFen } from '@shared/platform';
import { describeSize, SEES_CHARGES } from '@shared/money';
import { can, foresee, lookUp, sumAs, type Context } from '@server/platform';
import { chargeView, coverUnpaidLessons, movement } from '@server/money';

/** As far as the caller may see it. */
async function sharedBy(
  { db, caller, today }: Context,
  ids: string[],
): Promise<{ text: string }[]> {
  if (!SEES_CHARGES.some((right) => can(caller, right))) return [];
  const visible = db.selectFrom('student').select('id').where('id', 'in', ids);
  const credits = await db
    .selectFrom('posting')
    .select([
      lookUp('student', 'name', 'posting.studentId').as('name'),
      lookUp('department', 'name', 'posting.campusId').as('campus'),
      sumAs('amount', movement),
    ])
    .where('studentId', 'in', visible)
    .where('chargeId', 'is', null)
    .groupBy(['posting.studentId', 'posting.campusId'])
    .orderBy('posting.studentId')
    .orderBy('posting.campusId')
    .execute();
  const packs = await chargeView(db)
    .where('charge.studentId', 'in', visible)
    .where('charge.isShared', '=', 1)
    .where('charge.status', '=', 'open')
    .where(sql<boolean>`coalesce(charge."endDate", ${today}) >= ${today}`)
    .orderBy('charge.id')
    .execute();
  return [
    ...credits
      .filter(({ amount }) => amount > 0)
      .map(({ name, campus, amount }) => `${name}在${campus}的余额 ${formatFen(amount)} 元`),
    ...packs
      .filter(({ leftSize }) => leftSize > 0)
      .map(
        ({ studentName, className, kind, leftSize }) =>
          `${studentName}的${className}，剩 ${describeSize(kind, leftSize)}`,
      ),
  ].map((text) => ({ text }));
}

export async function familyJoined(context: Context, studentIds: string[]): Promise<void> {
  await foresee(context, async () => ({
    title: '这些以后全家都能用',
    affected: await sharedBy(context, studentIds),
  }));
  await coverUnpaidLessons(
    context,
    studentIds.map((studentId) => ({ studentId })),
  );
}

export function familyParted(context: Context, studentIds: string[]): Promise<void> {
  return foresee(context, async () => ({
    title: '这些留在各自名下，分开后对方不能再用',
    advice: '要分给对方，请先在“费用”里转让。',
    affected: await sharedBy(context, studentIds),
  }));
}
