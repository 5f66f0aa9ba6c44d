import { sql } from 'kysely';
import type { Page } from '@shared/platform';
import {
  ADDED_MERIT,
  IrregularItem,
  WHOLE_SHARE,
  type examResults,
  type Merit,
} from '@shared/exams';
import {
  like,
  mapPage,
  paginate,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Db,
  type Parsed,
  type Query,
} from '@server/platform';
import { candidatesWhere, EXAM_CAMPUS, signedUpView } from '../addresses/view';
import { hasAward, standingOf } from '../sittings/standing';

function cheatersIn(db: Db, examId: string): Query<'irregularity', { campusId: string }> {
  return rowsWith(db, 'irregularity', { examId })
    .select('campusId')
    .where(like('items', 'contains', IrregularItem.cheating));
}

/** The rate is of those signed up, so that keeping weak students away does not raise it. */
export async function listMerit(
  input: Parsed<typeof examResults.merit>,
  context: Context,
): Promise<Page<Merit>> {
  const { db } = context;
  const { exam, lines } = await standingOf(context, input.examinationId);
  const { merits } = exam.scheme;
  const counted = signedUpView(db, input)
    .select(['isAddedToMerit', candidatesWhere(hasAward(lines)).as('awardCount')])
    .where('examCampus.campusId', 'not in', cheatersIn(db, exam.id));

  // Rounded to the hundredth that is shown, and judged on that.
  const awardRate = sql<number>`("awardCount" * ${sql.lit(2 * WHOLE_SHARE)} + "candidateCount")
    / (2 * "candidateCount")`;
  const leastRate = merits.at(-1)?.threshold ?? WHOLE_SHARE + 1;
  const view = db
    .selectFrom(counted.as('counted'))
    .selectAll()
    .select(awardRate.as('awardRate'))
    .where((eb) => eb(awardRate, '>=', leastRate).or('isAddedToMerit', '=', 1));
  return mapPage(await paginate(db, view, input), (row) => ({
    ...row,
    level: merits.find(({ threshold }) => row.awardRate >= threshold)?.code ?? ADDED_MERIT,
  }));
}

export async function addToMerit(
  { examinationId, schoolId, isAdded }: Parsed<typeof examResults.addToMerit>,
  context: Context,
): Promise<void> {
  const { db } = context;
  const entry = await signedUpView(db, { examinationId })
    .where('department.id', '=', schoolId)
    .executeTakeFirst();
  if (!entry) throw Refusal.at('schoolId', '该校区没有报名，不可选取!');
  const hasCheated = await cheatersIn(db, examinationId)
    .where('campusId', '=', schoolId)
    .executeTakeFirst();
  if (isAdded && hasCheated) throw Refusal.at('schoolId', '该校区验收作弊，不能评为特优');
  return updateRecord(context, EXAM_CAMPUS, entry, { isAddedToMerit: isAdded ? 1 : 0 });
}
