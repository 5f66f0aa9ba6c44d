// Who teaches a lesson decides whose hours and pay it is, so a mistake must be mendable after the day.
import { postsByDuty, UserStatus, type Option } from '@shared/platform';
import type { ClassLesson, scheduling } from '@shared/teaching';
import {
  authorise,
  foresee,
  Refusal,
  rowsWith,
  staffFor,
  type Db,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { requireClass, type ClassRow } from '../classes/view';
import { isHeld, requireUnheld } from './lessons';
import { requireSuitable } from './resources';
import { requireClassLesson } from './view';
import { changeLessons, type LessonChange } from './writes';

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

const PAY_FOLLOWS = '这个月的工资如果已经审批，差额会记到下一张工资表。';

export function handOver(
  lesson: ClassLesson,
  target: ClassRow,
  { id, teacherId, isStandIn }: Parsed<typeof scheduling.setTeacher>,
): LessonChange {
  const isOwn = teacherId === target.teacherId || teacherId === lesson.standInForId;
  const standsIn = isStandIn ?? (teacherId !== lesson.teacherId || lesson.standInForId !== null);
  const standInForId = [lesson.standInForId, lesson.teacherId, target.teacherId].find(
    (other) => other && other !== teacherId,
  );
  return { id, teacherId, standInForId: standsIn && !isOwn ? standInForId : null };
}

export const staffingHandlers: Handlers<
  Pick<typeof scheduling, 'setTeacher' | 'setAssistant' | 'pastTeachers' | 'correctTeacher'>
> = {
  async setTeacher(input, context) {
    const lesson = await requireClassLesson(context.db, input.id);
    requireUnheld(lesson, context.today);
    const target = await requireClass(context, lesson.clazzId);
    await requireSuitable(context.db, target, 'teacher', input.teacherId);
    return changeLessons(context, target, [handOver(lesson, target, input)]);
  },

  async setAssistant({ id, assistantId = null }, context) {
    const lesson = await requireClassLesson(context.db, id);
    const wasHeld = isHeld(lesson, context.today);
    authorise(context.caller, wasHeld ? 'clazz:backfill' : 'clazz:schedule');
    const chosen = await staffFor(context.db, lesson.schoolId, 'assistant')
      .select('realname')
      .where('account.id', '=', assistantId ?? '')
      .executeTakeFirst();
    if (assistantId && assistantId !== lesson.assistantId && !chosen)
      throw Refusal.at('assistantId', '该校区没有这位助教');
    if (assistantId && assistantId === lesson.teacherId)
      throw Refusal.at('assistantId', '这节课的任课教师不能同时是助教');
    if (wasHeld && lesson.assistantId && lesson.assistantId !== assistantId)
      await foresee(context, () => ({
        title: '助教的课时费会跟着改',
        advice: PAY_FOLLOWS,
        affected: [{ text: `${lesson.startDate} 的课不再算给${lesson.assistantName}` }],
      }));
    const target = await requireClass(context, lesson.clazzId);
    return changeLessons(context, target, [{ id, assistantId }]);
  },

  pastTeachers: async ({ classId }, context) =>
    pastTeachersOf(context.db, await requireClass(context, classId)),

  async correctTeacher(input, context) {
    const { id, teacherId } = input;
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
        advice: PAY_FOLLOWS,
        affected: [
          {
            text: `${lesson.startDate} 的 ${lesson.lessonDuration} 分钟：从${lesson.teacherName}转给${teacher.text}`,
          },
        ],
      }));
    return changeLessons(context, target, [handOver(lesson, target, input)]);
  },
};
