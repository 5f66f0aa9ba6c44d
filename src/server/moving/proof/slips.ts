import { sql } from 'kysely';
import { groupedBy } from '@shared/platform';
import { moves } from '@shared/moving';
import { lookUp, type Context, type Produced } from '@server/platform';
import { bookedFigures, CREDIT_COURSE } from '@server/desk';
import { addedBy } from '../booking/obstacles';
import { requireMove } from '../store';
import { NO_FIGURES } from './proof';

/** For each family, what the move brought in for its children. */
export async function slipsOf(
  { id }: { id: string },
  context: Context,
): Promise<Produced<typeof moves.slips>> {
  const { db } = context;
  await requireMove(context, id);
  const openings = await db
    .selectFrom('openingBalance')
    .innerJoin('student', 'student.id', 'openingBalance.studentId')
    .leftJoin('charge', 'charge.id', 'openingBalance.chargeId')
    .selectAll('openingBalance')
    .select([
      'student.name as studentName',
      'student.familyId',
      'student.phone',
      'charge.endDate',
      'charge.name as chargeName',
    ])
    .select([
      lookUp('department', 'name', 'student.campusId').as('campus'),
      lookUp('class', 'name', 'charge.classId').as('className'),
    ])
    .where(sql<boolean>`"openingBalance".id in ${addedBy(id, 'openingBalance')}`)
    .where(sql<boolean>`coalesce(charge.status, '') <> 'voided'`)
    .orderBy('student.campusId')
    .orderBy('student.pinyin')
    .orderBy('openingBalance.id')
    .execute();
  const figures = await bookedFigures(db, openings);
  return [...groupedBy(openings, ({ familyId, studentId }) => familyId ?? studentId)].map(
    ([familyId, own]) => ({
      id: familyId,
      campus: own[0]?.campus ?? '',
      phone: own.map(({ phone }) => phone).find(Boolean) ?? '',
      lines: own.flatMap(({ id: openingId, studentName, className, chargeName, endDate }) => {
        const { creditAmount, ...all } = figures.get(openingId) ?? {
          ...NO_FIGURES,
          creditAmount: 0,
        };
        const credit = {
          ...NO_FIGURES,
          heldAmount: creditAmount,
          what: CREDIT_COURSE,
          endDate: null,
        };
        const charge = {
          ...all,
          heldAmount: all.heldAmount - creditAmount,
          what: className ?? chargeName ?? '',
          endDate,
        };
        return [...(chargeName ? [charge] : []), ...(creditAmount > 0 ? [credit] : [])].map(
          (line) => ({ ...line, studentName }),
        );
      }),
    }),
  );
}
