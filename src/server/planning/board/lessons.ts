import type { Affected } from '@shared/platform';
import type { Context, Db, Query } from '@server/platform';
import {
  classLessonView,
  IN_TIME_ORDER,
  requireClass,
  type ClassLessonRow,
  type ClassRow,
} from '@server/teaching';

export const lessonsBetween = (
  db: Db,
  first: string,
  last: string,
): Query<'classLesson' | 'class', ClassLessonRow> =>
  classLessonView(db)
    .where('classLesson.day', '>=', first)
    .where('classLesson.day', '<=', last)
    .orderBy(IN_TIME_ORDER);

/** For a list of consequences. */
export const describeLesson = (lesson: ClassLessonRow, fate?: string | null): Affected => ({
  text: `${lesson.clazzName} ${lesson.startDate} ${lesson.beginTime}${fate ? `：${fate}` : ''}`,
  link: { to: 'schedule', id: lesson.clazzId },
});

/** Lessons are changed one class at a time. */
export async function byClass<Lesson extends { clazzId: string }>(
  context: Context,
  lessons: readonly Lesson[],
): Promise<[ClassRow, Lesson[]][]> {
  const groups: [ClassRow, Lesson[]][] = [];
  for (const id of new Set(lessons.map(({ clazzId }) => clazzId)))
    groups.push([await requireClass(context, id), lessons.filter(({ clazzId }) => clazzId === id)]);
  return groups;
}
