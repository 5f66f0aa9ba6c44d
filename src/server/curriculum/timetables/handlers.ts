import type { z } from '@shared/platform';
import type { Timetable, TimetableFields, timetables } from '@shared/curriculum';
import {
  anyOf,
  campusFor,
  containing,
  countReferring,
  isTaken,
  nameMatches,
  recordHandlers,
  Refusal,
  type Context,
  type Handlers,
  type Keyword,
  type View,
} from '@server/platform';
import { requireCourse } from '../courses/view';
import { eventsOf, place, unplace, type Plan } from './events';

function timetableView({ db }: Context, { keyword }: { keyword?: Keyword } = {}): View<Timetable> {
  return db
    .selectFrom('timetable')
    .innerJoin('course', 'course.id', 'timetable.courseId')
    .innerJoin('department', 'department.id', 'timetable.campusId')
    .selectAll('timetable')
    .select([
      'course.title as courseName',
      'timetable.campusId as schoolId',
      'department.name as schoolName',
    ])
    .select((eb) => {
      const events = eb.selectFrom('timetableEvent').whereRef('timetableId', '=', 'timetable.id');
      return [
        countReferring('lesson', 'courseId', 'timetable.courseId').as('lessonCount'),
        countReferring('timetableEvent', 'timetableId', 'timetable.id').as('scheduledCount'),
        events.select(({ fn }) => fn.min('day').as('day')).as('firstDate'),
        events.select(({ fn }) => fn.max('day').as('day')).as('lastDate'),
      ];
    })
    .where(anyOf([nameMatches('course.title', keyword), containing(keyword, 'timetable.name')]));
}

const records = recordHandlers({
  table: 'timetable',
  label: '课程表',
  whenInUse: '有班级使用的课程表不能删除',
  view: timetableView,

  async toColumns(
    { name, courseId, schoolId }: z.output<typeof TimetableFields>,
    context,
    previous,
  ) {
    await requireCourse(context, courseId, previous);
    const campusId = await campusFor(context, schoolId, previous?.schoolId);
    if (previous && campusId !== previous.schoolId)
      throw Refusal.at('schoolId', '不能更改所属校区');
    if (await isTaken(context.db, 'timetable', { campusId, courseId, name }, previous))
      throw Refusal.at('name', '该校区的这门课程已有同名课程表');
    return { campusId, courseId, name };
  },

  async beforeRemove({ id }, { db }) {
    await db.deleteFrom('timetableEvent').where('timetableId', '=', id).execute();
  },
});

async function planOf(context: Context, timetableId: string): Promise<Plan> {
  const { courseId, schoolId } = await records.get({ id: timetableId }, context);
  return { courseId, timetable: { timetableId, campusId: schoolId } };
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export const timetableHandlers: Handlers<typeof timetables> = {
  ...records,

  async add(fields, context) {
    const added = await records.add(fields, context);
    if (!fields.fromCourseSchedule) return added;
    const plan = await planOf(context, added.id);
    for (const { lessonId, startDate, lessonDuration } of await eventsOf(context.db, {
      courseId: added.courseId,
    })) {
      if (startDate >= context.today)
        await place(context, plan, { lessonId, startDate, lessonDuration });
    }
    return records.get(added, context);
  },

  events: async ({ courseTableId }, context) =>
    eventsOf(context.db, await planOf(context, courseTableId)),
  addEvent: async ({ courseTableId, ...placing }, context) =>
    place(context, await planOf(context, courseTableId), placing),
  updateEvent: async ({ courseTableId, startHour, startMinute, ...placing }, context) =>
    place(context, await planOf(context, courseTableId), {
      ...placing,
      beginTime: `${twoDigits(startHour)}:${twoDigits(startMinute)}`,
    }),
  removeEvent: async ({ courseTableId, lessonId }, context) =>
    unplace(context, await planOf(context, courseTableId), lessonId),

  courseEvents: ({ courseId }, { db }) => eventsOf(db, { courseId }),
  addCourseEvent: ({ courseId, ...placing }, context) => place(context, { courseId }, placing),
  removeCourseEvent: ({ courseId, lessonId }, context) => unplace(context, { courseId }, lessonId),
};
