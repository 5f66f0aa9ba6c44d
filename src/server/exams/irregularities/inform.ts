import type { irregularities, OfExam } from '@shared/exams';
import { paragraphOf, Refusal, updateRecord, type Context, type Produced } from '@server/platform';
import { addDraft, readersOf, release } from '@server/admin';
import { requireExam } from '../sittings/stored';
import { IRREGULARITY, irregularityView, withItemNames } from './view';

/** Each campus gets an announcement of its own, and only if it has not had one for these items. */
export async function informCampuses(
  search: OfExam,
  context: Context,
): Promise<Produced<typeof irregularities.inform>> {
  const exam = await requireExam(context, search.examinationId);
  const untold = await irregularityView(context, search).where('informTime', 'is', null).execute();
  if (untold.length === 0) throw new Refusal('没有需要通告的校区');

  const unreached = [];
  for (const row of untold) {
    const audience = { msgType: 'CAMPUS', schoolIds: row.campusId };
    if ((await readersOf(context, audience)).length === 0) {
      unreached.push(row.schoolName);
      continue;
    }
    const lines = [
      `${row.schoolName}在“${exam.name}”（验收期号 ${exam.sitting}）中被列为违规校区。`,
      `违规事项：${withItemNames(row).irregularItemName}。`,
      '如有异议，请联系总部。',
    ];
    const draft = await addDraft(context, {
      ...audience,
      titile: `违规通告：${exam.name}`,
      msgContent: lines.map(paragraphOf).join(''),
      priority: 'M',
    });
    await release(context, draft);
    await updateRecord(context, IRREGULARITY, row, { informTime: context.now });
  }
  return { count: untold.length - unreached.length, unreached };
}
