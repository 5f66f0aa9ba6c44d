import { sql } from 'kysely';
import { groupedBy } from '@shared/platform';
import { NO_FIGURES } from '@shared/money';
import { moves } from '@shared/moving';
import { lookUp, type Context, type Produced } from '@server/platform';
import { bookedFigures, standingOpenings } from '@server/desk';
import { addedBy } from '../booking/obstacles';
import { requireMove } from '../store';

/** For each family, what the move brought in for its children. */
export async function slipsOf(
  { id }: { id: string },
  context: Context,
): Promise<Produced<typeof moves.slips>> {
  const { db } = context;
  await requireMove(context, id);
  const openings = await standingOpenings(db)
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
    .orderBy('student.campusId')
    .orderBy('student.pinyin')
    .orderBy('openingBalance.id')
    .execute();
  const figures = await bookedFigures(
    db,
    openings.map((one) => one.id),
  );
  return [...groupedBy(openings, ({ familyId, studentId }) => familyId ?? studentId)].map(
    ([familyId, own]) => ({
      id: familyId,
      campus: own[0]?.campus ?? '',
      phone: own.map(({ phone }) => phone).find(Boolean) ?? '',
      lines: own.map((one) => ({
        ...one,
        ...(figures.get(one.id) ?? NO_FIGURES),
        what: one.className ?? one.chargeName ?? one.courseName,
      })),
    }),
  );
}
