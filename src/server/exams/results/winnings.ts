import { parcelFor, type Contents } from '@shared/exams';
import { countAs, rowsWith, type UnruledDb } from '@server/platform';
import { awardColumn, type Standing } from '../sittings/standing';

export interface Winnings {
  /** How many hold each award; those who sat and won nothing count under `NO_AWARD`. */
  winners: Map<number, number>;
  prizes: Contents;
}

/** Gives what a campus has won, or without one, what all the caller's campuses have. */
export async function winningsIn(
  db: UnruledDb,
  { exam, lines }: Standing,
): Promise<(campusId?: string) => Winnings> {
  const scored = rowsWith(db, 'candidate', { examId: exam.id })
    .select(['campusId', awardColumn(lines).$notNull().as('award')])
    .where('total', 'is not', null);
  const counts = await db
    .selectFrom(scored.as('scored'))
    .select(['campusId', 'award', countAs('count')])
    .groupBy(['campusId', 'award'])
    .orderBy('award')
    .execute();

  return (campusId) => {
    const winners = new Map<number, number>();
    for (const { award, count } of counts.filter((row) => !campusId || row.campusId === campusId))
      winners.set(award, (winners.get(award) ?? 0) + count);
    return { winners, prizes: parcelFor(exam.scheme.prizes, winners) };
  };
}
