import { postsByDuty, UserStatus } from '@shared/labels';
import { classLessonView, type ClassLessonRow } from '../class-lessons/view';
import { foresee, type Foreseen } from '../http/consequences';
import type { Context } from '../http/handler';

/** Those whose teacher will by then be frozen, past their last day, in another post or at another campus. */
function lessonsLeft({ db, today }: Context, ids: string[]): Promise<ClassLessonRow[]> {
  return classLessonView(db)
    .innerJoin('account', 'account.id', 'classLesson.teacherId')
    .leftJoin('accountDepartment as member', (join) =>
      join
        .onRef('member.userId', '=', 'account.id')
        .onRef('member.departmentId', '=', 'classLesson.campusId'),
    )
    .where('classLesson.teacherId', 'in', ids)
    .where('classLesson.day', '>=', today)
    .where('classLesson.rollCallTime', 'is', null)
    .where((eb) =>
      eb.or([
        eb('account.status', '!=', UserStatus.active),
        eb('account.lastDay', '<', eb.ref('classLesson.day')),
        eb('account.post', 'is', null),
        eb('account.post', 'not in', postsByDuty.teacher),
        eb('member.userId', 'is', null),
      ]),
    )
    .orderBy('classLesson.day')
    .orderBy('classLesson.id')
    .execute();
}

function described(lessons: ClassLessonRow[]): Foreseen {
  const affected = lessons.flatMap((first) => {
    const { clazzId, clazzName, teacherId, teacherName, startDate } = first;
    const own = lessons.filter((one) => one.clazzId === clazzId && one.teacherId === teacherId);
    const text = `${clazzName}：${teacherName}，${startDate} 起 ${own.length} 节`;
    return own[0] === first ? { text, link: { to: 'schedule' as const, id: clazzId } } : [];
  });
  return {
    title: `还有 ${lessons.length} 节课排给了届时不再任教的教师`,
    advice: '这些课不会自动换人。点班级可以去更换教师。',
    affected,
  };
}

/** Makes a change to accounts, and foresees the lessons that it leaves without their teacher. */
export async function mindingLessons(
  context: Context,
  ids: string[],
  change: () => Promise<void>,
): Promise<void> {
  const known = new Set((await lessonsLeft(context, ids)).map(({ id }) => id));
  await change();
  await foresee(context, async () =>
    described((await lessonsLeft(context, ids)).filter(({ id }) => !known.has(id))),
  );
}
