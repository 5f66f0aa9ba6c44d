// Scheduling from a campus timetable, which is a template: later changes to it move no lesson.
import type { Option } from '@shared/platform';
import type { scheduling } from '@shared/teaching';
import { Refusal, rowsWith, type Db, type Handlers } from '@server/platform';
import { requireClass, type ClassRow } from '../classes/view';
import { requireUnscheduled, unscheduledOf, type Slot } from './outline';
import { addLessons, updateClass, withWarnings, type NewLesson } from './writes';

function timetablesFor(db: Db, { schoolId, courseId }: ClassRow): Promise<Option[]> {
  return rowsWith(db, 'timetable', { campusId: schoolId, courseId })
    .select(['id as value', 'name as text'])
    .orderBy('createTime', 'desc')
    .orderBy('id')
    .execute();
}

/** The lesson that the timetable makes of a slot, or why it makes none. */
function lessonFrom(slot: Slot, today: string): NewLesson | string {
  const { number, lessonId, startDate: day, beginTime, lessonDuration: minutes } = slot;
  if (!day) return '课程表上没有日期';
  if (day < today) return '课程表上的日期早于今天';
  if (!beginTime || !minutes) return '课程表和班级都没有设置上课时间';
  return { number, lessonId, day, beginTime, minutes };
}

export const timetableUse: Handlers<
  Pick<typeof scheduling, 'timetables' | 'chooseTimetable' | 'applyDate' | 'applyDates'>
> = {
  timetables: async ({ classId }, context) =>
    timetablesFor(context.db, await requireClass(context, classId)),

  async chooseTimetable({ classId, courseTableId = null }, context) {
    const offered = await timetablesFor(context.db, await requireClass(context, classId));
    if (courseTableId && !offered.some(({ value }) => value === courseTableId)) {
      throw Refusal.at('courseTableId', '该校区的这门课程没有这张课程表');
    }
    return updateClass(context, classId, { timetableId: courseTableId });
  },

  async applyDate({ id, classId }, context) {
    const target = await requireClass(context, classId);
    const lesson = lessonFrom(await requireUnscheduled(context.db, target, id), context.today);
    if (typeof lesson === 'string') throw new Refusal(`这节课不能按课程表排：${lesson}`);
    return addLessons(context, target, [lesson]);
  },

  async applyDates({ classId }, context) {
    const target = await requireClass(context, classId);
    if (!target.courseTableId) throw new Refusal('未设置课程表，请先设置课程表');
    const slots = await unscheduledOf(context.db, target);
    const results = slots.map((slot) => lessonFrom(slot, context.today));
    const lessons = results.filter((result) => typeof result !== 'string');
    const reasons = results.filter((result) => typeof result === 'string');
    const warnings = [...new Set(reasons)].map(
      (reason) => `${reasons.filter((other) => other === reason).length} 节没有排：${reason}`,
    );
    if (lessons.length === 0) throw new Refusal(warnings.join('；') || '所有课节都已排好');
    return withWarnings(context, await addLessons(context, target, lessons), warnings);
  },
};
