import { UserStatus, weekdayOf } from '@shared/platform';
import {
  liesWithin,
  openOn,
  stretchOfLesson,
  type campusHours,
  type teacherHours,
} from '@shared/planning';
import {
  campusFor,
  deleteRecords,
  findRow,
  foresee,
  insertRecord,
  updateRecord,
  type Handlers,
} from '@server/platform';
import { classLessonView, IN_TIME_ORDER } from '@server/teaching';
import { describeLesson } from '../board/lessons';
import { hoursOf, openingsOf, requireTeacher, teachersInReach } from './view';

export const campusHoursHandlers: Handlers<typeof campusHours> = {
  get: async ({ schoolId }, context) => ({
    openings: await openingsOf(context.db, await campusFor(context, schoolId, undefined)),
  }),

  async save(input, context) {
    const campusId = await campusFor(context, input.schoolId, undefined);
    const openings = JSON.stringify(input.openings);
    const stored = await findRow(context.db, 'campusHours', { campusId }, ['id']);
    if (stored)
      await updateRecord(context, { table: 'campusHours', label: '开放时间' }, stored, {
        openings,
      });
    else await insertRecord(context, 'campusHours', { campusId, openings });
  },
};

const TEACHER_HOURS = { table: 'teacherHours', label: '可上课时间' } as const;

export const teacherHoursHandlers: Handlers<typeof teacherHours> = {
  async list({ schoolId }, context) {
    const teachers = await (
      await teachersInReach(context, schoolId)
    )
      .where('status', '=', UserStatus.active)
      .orderBy('pinyin')
      .execute();
    const hours = await hoursOf(
      context.db,
      teachers.map(({ id }) => id),
    );
    return teachers.map((teacher) => ({ ...teacher, openings: hours.get(teacher.id) ?? [] }));
  },

  async save({ teacherId, openings }, context) {
    const { db, today } = context;
    await requireTeacher(context, teacherId);
    const stored = await findRow(db, 'teacherHours', { teacherId }, ['id']);
    if (openings.length === 0) return stored && deleteRecords(context, TEACHER_HOURS, [stored.id]);
    const columns = { teacherId, openings: JSON.stringify(openings) };
    if (stored) await updateRecord(context, TEACHER_HOURS, stored, columns);
    else await insertRecord(context, 'teacherHours', columns);

    await foresee(context, async () => {
      const coming = await classLessonView(db)
        .where('classLesson.teacherId', '=', teacherId)
        .where('classLesson.day', '>=', today)
        .where('classLesson.rollCallTime', 'is', null)
        .orderBy(IN_TIME_ORDER)
        .execute();
      const outside = coming.filter(
        (one) => !liesWithin(stretchOfLesson(one), openOn(openings, weekdayOf(one.startDate))),
      );
      return {
        title: `已排的课里有 ${outside.length} 节不在这些时段内`,
        advice: '这些课不会自动调整，会在校区课表上标红。',
        affected: outside.map((lesson) => describeLesson(lesson)),
      };
    });
  },
};
