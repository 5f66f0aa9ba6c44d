import { classLessonView } from '../class-lessons/view';
import { foresee } from '../http/consequences';
import type { Context } from '../http/handler';

/** Lessons from `firstDay` on that still name teachers who will no longer be able to sign in. */
export function foreseeLessonsLeft(
  context: Context,
  ids: string[],
  firstDay: string,
): Promise<void> {
  return foresee(context, async () => {
    const lessons = await classLessonView(context.db)
      .where('classLesson.teacherId', 'in', ids)
      .where('classLesson.day', '>=', firstDay)
      .where('classLesson.day', '>=', context.today)
      .where('classLesson.rollCallTime', 'is', null)
      .orderBy('classLesson.day')
      .orderBy('classLesson.id')
      .execute();
    const isSame = (one: (typeof lessons)[number]) => (other: typeof one) =>
      one.clazzId === other.clazzId && one.teacherId === other.teacherId;
    const firsts = lessons.filter((lesson) => lessons.find(isSame(lesson)) === lesson);
    return {
      title: `还有 ${lessons.length} 节课排给了届时不能登录的教师`,
      advice: '这些课不会自动换人。点班级可以去更换教师。',
      affected: firsts.map((first) => ({
        text: `${first.clazzName}：${first.teacherName}，${first.startDate} 起 ${lessons.filter(isSame(first)).length} 节`,
        link: { to: 'schedule', id: first.clazzId },
      })),
    };
  });
}
