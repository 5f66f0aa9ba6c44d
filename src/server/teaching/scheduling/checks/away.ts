// When teachers cannot teach is kept by an area above, which answers through a hook.
import type { LessonTime } from '@shared/teaching';
import { runHooks, type Context } from '@server/platform';

/** In words that name the teacher, or nothing if they can teach then. */
export type WhyAway = (teacherId: string, lesson: LessonTime) => string | undefined;

export async function whyAwayAmong(context: Context, teacherIds: string[]): Promise<WhyAway> {
  const answers = await runHooks('teachersAway', context, [...new Set(teacherIds)]);
  return (teacherId, lesson) => answers.map((why) => why(teacherId, lesson)).find(Boolean);
}

/** Of some lessons of one class, saved or not. */
export async function awayWarnings(
  context: Context,
  lessons: readonly (LessonTime & { number: number; teacherId: string | null })[],
): Promise<string[]> {
  const coming = lessons.flatMap(({ teacherId, ...lesson }) =>
    teacherId && lesson.startDate >= context.today ? { ...lesson, teacherId } : [],
  );
  if (coming.length === 0) return [];
  const whyAway = await whyAwayAmong(
    context,
    coming.map(({ teacherId }) => teacherId),
  );
  const reasons = coming.map((lesson) => whyAway(lesson.teacherId, lesson));
  return [...new Set(reasons)].flatMap((reason) => {
    const numbers = coming.filter((_lesson, at) => reasons[at] === reason).map((one) => one.number);
    return reason ? `第 ${numbers.join('、')} 节：${reason}` : [];
  });
}
