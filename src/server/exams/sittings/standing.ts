import { sql, type RawBuilder } from 'kysely';
import { awardLinesOf, NO_AWARD, type Histogram, type Step } from '@shared/exams';
import {
  countAs,
  everyCampus,
  NO_ROW,
  remembered,
  rowsWith,
  type PublicContext,
} from '@server/platform';
import { requireExam, type StoredExam } from './stored';

/** Where an exam's awards stand, given the grades so far. */
export interface Standing {
  exam: StoredExam;
  histogram: Histogram;
  lines: Step[];
}

/** A rank is among all campuses, so this counts past the caller's own; it reads nothing but totals. */
export async function freshStandingOf(context: PublicContext, examId: string): Promise<Standing> {
  const exam = await requireExam(context, examId);
  const histogram = await rowsWith(everyCampus(context.db), 'candidate', { examId })
    .select(['total', countAs('count')])
    .where('total', 'is not', null)
    .groupBy('total')
    .orderBy('total', 'desc')
    .$narrowType<{ total: number }>()
    .execute();
  return { exam, histogram, lines: awardLinesOf(exam.scheme, histogram) };
}

/** Read once in a call, so that every page of an export has the same lines. Not for after a change of grades. */
export function standingOf(context: PublicContext, examId: string): Promise<Standing> {
  return remembered(context, `standing ${examId}`, () => freshStandingOf(context, examId));
}

/** `awardOf`, for the database. */
export function awardColumn(lines: readonly Step[]): RawBuilder<number | null> {
  const steps = lines.map(
    ({ code, threshold }) =>
      sql`when candidate.total >= ${sql.lit(threshold)} then ${sql.lit(code)}`,
  );
  return sql`case when candidate.total is null then null ${sql.join(steps, sql` `)} else ${sql.lit(NO_AWARD)} end`;
}

export function hasAward(lines: readonly Step[]): RawBuilder<boolean> {
  const lowest = lines.at(-1);
  return lowest ? sql`candidate.total >= ${sql.lit(lowest.threshold)}` : NO_ROW;
}
