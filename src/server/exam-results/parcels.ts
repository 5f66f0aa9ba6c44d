import type { ExamCampus } from '@shared/contract/exam-addresses';
import type { Postage } from '@shared/contract/exam-mail';
import { describeChange, parcelChange, parcelFor, type Parcel } from '@shared/rules/awards';
import type { z } from '@shared/zod';
import { ignoringRules } from '../data-rules/enforce';
import { countAs } from '../db/aggregates';
import type { Query } from '../db/paginate';
import type { Db } from '../db/tables';
import { signedUpView, type CampusSearch } from '../exam-addresses/view';
import { awardColumn, type Standing } from '../exams/standing';

export interface Winnings {
  /** How many hold each award; those who sat and won nothing count under `NO_AWARD`. */
  winners: Map<number, number>;
  prizes: Parcel;
}

/** Gives what a campus has won, or without one, what all the caller's campuses have. */
export async function parcelsOf(
  ruled: Db,
  { exam, lines }: Standing,
): Promise<(campusId?: string) => Winnings> {
  const db = ignoringRules(ruled);
  const scored = db
    .selectFrom('candidate')
    .select(['campusId', awardColumn(lines).$notNull().as('award')])
    .where('examId', '=', exam.id)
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

export type MailedRow = ExamCampus & z.input<typeof Postage> & { parcelJson: string | null };

/** The campuses that signed up, each with its parcel's postage if it has been sent. */
export function mailedView(db: Db, search: CampusSearch): Query<'department', MailedRow> {
  return signedUpView(db, search)
    .leftJoin('examMail', (join) =>
      join
        .onRef('examMail.examId', '=', 'examCampus.examId')
        .onRef('examMail.campusId', '=', 'examCampus.campusId'),
    )
    .select(['trackingNumber as orderNumber', 'mailTime as mailDate'])
    .select(['company', 'payType', 'postage', 'parcelJson']);
}

export function changeSinceMailed(parcelJson: string | null, due: Parcel): string | null {
  if (!parcelJson) return null;
  return describeChange(parcelChange(JSON.parse(parcelJson) as Parcel, due)) || null;
}
