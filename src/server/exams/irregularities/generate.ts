import { sql } from 'kysely';
import { CONFIRM_REGENERATION, IrregularItem, type irregularities } from '@shared/exams';
import {
  deleteRecords,
  foresee,
  insertRecords,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { candidatesWhere, signedUpView } from '../addresses/view';
import { requireExam } from '../sittings/stored';
import { IRREGULARITY, irregularityView, withItemNames } from './view';

/** Lists the campuses that have candidates and no score. A row that already says so is left as it is. */
export async function generate(
  { examinationId, keepsManual }: Parsed<typeof irregularities.generate>,
  context: Context,
): Promise<Produced<typeof irregularities.generate>> {
  const { id: examId } = await requireExam(context, examinationId);
  const idle = await signedUpView(context.db, { examinationId })
    .where(candidatesWhere(sql`candidate.total is not null`), '=', 0)
    .execute();
  const idleIds = new Set(idle.map(({ schoolId }) => schoolId));
  const items = IrregularItem.noGrades;

  const old = await irregularityView(context, { examinationId }).orderBy('number').execute();
  const kept = old.filter(
    (row) =>
      (row.items === items && idleIds.has(row.campusId)) || (keepsManual && !row.isGenerated),
  );
  const dropped = old.filter((row) => !kept.includes(row));
  if (dropped.length > 0)
    await deleteRecords(
      context,
      IRREGULARITY,
      dropped.map(({ id }) => id),
    );
  await insertRecords(
    context,
    'irregularity',
    [...idleIds]
      .filter((id) => !kept.some(({ campusId }) => campusId === id))
      .map((campusId) => ({ examId, campusId, items, isGenerated: 1 as const })),
  );

  const lost = dropped.filter(({ isGenerated }) => !isGenerated).map(withItemNames);
  await foresee(context, () => ({
    title: `${lost.length} 条手工添加或修改的记录将被清除`,
    advice: CONFIRM_REGENERATION,
    affected: lost.map((row) => ({ text: `${row.schoolName}：${row.irregularItemName}` })),
    isFinal: true,
    waysOut: [{ label: '保留这些记录并生成', input: { keepsManual: true } }],
  }));
  return { count: idle.length };
}
