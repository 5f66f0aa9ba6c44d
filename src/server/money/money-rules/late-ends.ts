import { ONLINE_ONLY } from '@shared/platform';
import type { LessonTime } from '@shared/teaching';
import { endsAfter } from '@shared/money';
import type { Context } from '@server/platform';
import type { ClassRow } from '@server/teaching';
import { moneyRulesOf } from './handlers';

export async function lateEndsOf(
  { db }: Context,
  target: ClassRow,
  lessons: readonly (LessonTime & { number: number })[],
): Promise<string[]> {
  const rules = await moneyRulesOf(db);
  const latest = target.includeOnLineType === ONLINE_ONLY ? rules.latestEndOnline : rules.latestEnd;
  const late = lessons.filter((lesson) => endsAfter(lesson, latest)).map(({ number }) => number);
  return late.length > 0 ? [`第 ${late.join('、')} 课在 ${latest} 以后才下课，晚于规定的时间`] : [];
}
