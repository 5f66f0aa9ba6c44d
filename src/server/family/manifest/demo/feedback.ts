import { HOUR_MS } from '@shared/platform';
import { isMissed, spanOf } from '@shared/teaching';
import { rollCalls } from '@shared/desk';
import { lessonFeedback } from '@shared/family';
import type { Stage } from '@server/platform';

const LESSONS_A_TEACHER = 3;
const FOR_CLASSES = [
  '今天先复习了上节课的内容，再做了两组新练习，大家都完成了。回家请再练十分钟。',
  '这节课分小组合作，孩子们讨论得很热烈。下次课请带上今天没做完的作品。',
  '今天的内容有点难，课上已经逐个过了一遍。请让孩子给您讲一讲，讲得出来就是懂了。',
];
const FOR_CHILDREN = ['今天主动举手了三次，进步很明显！', '做得很仔细，速度再快一点就更好了。'];

/** Each teacher has written of their latest lessons. */
export async function addFeedback({ campuses, signIn, travelTo, nowMs }: Stage): Promise<void> {
  for (const teacherId of campuses.flatMap(({ teacherIds }) => teacherIds)) {
    const teacher = await signIn(teacherId);
    const taught = await teacher(rollCalls.lessons, {
      scope: 'taken',
      pageSize: LESSONS_A_TEACHER,
    });
    for (const [at, lesson] of taught.records.entries()) {
      travelTo(Math.min(spanOf(lesson).endMs + HOUR_MS / 4, nowMs));
      const { whole, children } = await teacher(lessonFeedback.sheet, { id: lesson.id });
      if (whole.version > 0) continue;
      const own = children
        .filter(({ mark }) => !isMissed(mark))
        .slice(0, FOR_CHILDREN.length)
        .map(({ studentId }, index) => ({ studentId, version: 0, text: FOR_CHILDREN[index] }));
      const parts = [{ version: 0, text: FOR_CLASSES[at] }, ...own];
      await teacher(lessonFeedback.save, { id: lesson.id, parts });
    }
    travelTo(nowMs);
  }
}
