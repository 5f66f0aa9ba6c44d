import { integer, labelOf, labels, timeOfDay, z } from '@shared/platform';
import { describeStretch, openOn } from './stretches';

/** Hours of the week in which a campus is open, or a teacher can teach. */
export const Opening = z
  .object({
    weekday: integer('星期', 1, 7),
    from: timeOfDay('开始时间'),
    to: timeOfDay('结束时间'),
  })
  .refine(({ from, to }) => from < to, { path: ['to'], error: '结束时间须晚于开始时间' });
export type Opening = z.output<typeof Opening>;

export const OPENINGS_A_DAY = 3;

export const Openings = z
  .array(Opening, '请填写时段')
  .max(7 * OPENINGS_A_DAY, `一周最多 ${7 * OPENINGS_A_DAY} 个时段`);

/** After school, and all weekend. */
export const USUAL_OPENINGS: Opening[] = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
  weekday,
  from: weekday <= 5 ? '16:00' : '08:30',
  to: '20:30',
}));

/** Days with the same hours are said together. */
export function describeOpenings(openings: readonly Opening[]): string {
  const daysByHours = new Map<string, (string | null)[]>();
  for (const weekday of [1, 2, 3, 4, 5, 6, 7]) {
    const hours = openOn(openings, weekday).map(describeStretch).join('、');
    const name = labelOf(labels.weekday, weekday);
    if (hours) daysByHours.set(hours, [...(daysByHours.get(hours) ?? []), name]);
  }
  return [...daysByHours].map(([hours, days]) => `${days.join('、')} ${hours}`).join('；');
}
