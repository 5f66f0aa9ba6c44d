// Who taught a lesson decides whose hours it is, so a mistake must be mendable after the day.
import { postsByDuty, UserStatus, type Option } from '@shared/platform';
import type { scheduling } from '@shared/teaching';
import { foresee, Refusal, rowsWith, type Db, type Handlers } from '@server/platform';
import { requireClass, type ClassRow } from '../classes/view';
import { isHeld } from './lessons';
import { requireClassLesson } from './view';
import { changeLessons } from './writes';

/** Frozen ones too, and the class's former teachers: someone may have taught and left since. */
function pastTeachersOf(db: Db, { id, schoolId }: ClassRow): Promise<Option[]> {
  const members = rowsWith(db, 'accountDepartment', { departmentId: schoolId }).select('userId');
  const former = rowsWith(db, 'classLesson', { classId: id }).select('teacherId');
  return db
    .selectFrom('account')
    .select(['id as value', 'realname as text'])
    .where((eb) =>
      eb.or([
        eb('post', 'in', postsByDuty.teacher).and('account.id', 'in', members),
        eb('account.id', 'in', former),
      ]),
    )
    .where('status', '!=', UserStatus.pending)
    .orderBy('pinyin')
    .execute();
}

export const pastTeacherHandlers: Handlers<
  Pick<typeof scheduling, 'pastTeachers' | 'correctTeacher'>
> = {
  pastTeachers: async ({ classId }, context) =>
    pastTeachersOf(context.db, await requireClass(context, classId)),

  async correctTeacher({ id, teacherId }, context) {
    const lesson = await requireClassLesson(context.db, id);
    if (!isHeld(lesson, context.today)) throw new Refusal('这节课还没有上，请用“更换教师”');
    const target = await requireClass(context, lesson.clazzId);
    const teacher = (await pastTeachersOf(context.db, target)).find(
      ({ value }) => value === teacherId,
    );
    if (!teacher) throw Refusal.at('teacherId', '该校区没有这位任课教师');
    if (lesson.teacherId && lesson.teacherId !== teacherId)
      await foresee(context, () => ({
        title: '教师课时会跟着改',
        advice: '如果这个月的课时费已经结算，请告知财务。',
        affected: [
          {
            text: `${lesson.startDate} 的 ${lesson.lessonDuration} 分钟：从${lesson.teacherName}转给${teacher.text}`,
          },
        ],
      }));
    return changeLessons(context, target, [{ id, teacherId }]);
  },
};
