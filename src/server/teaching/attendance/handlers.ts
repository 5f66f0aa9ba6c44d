import type { attendance } from '@shared/teaching';
import { authorise, rowsWith, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { bookedLessonIds } from '../bookings/view';
import { requireClass } from '../classes/view';
import { attendanceRows, lessonSlots } from './table';

export const attendanceHandlers: Handlers<typeof attendance> = {
  async columns({ classId }, context) {
    const slots = await lessonSlots(context.db, await requireClass(context, classId));
    return slots.map((lesson, at) => ({
      number: at + 1,
      title: `第${at + 1}课`,
      id: lesson?.id ?? null,
      lessonName: lesson?.lessonTitle ?? null,
      startDate: lesson?.startDate ?? null,
    }));
  },

  async list({ classId, studentId }, context) {
    if (!studentId) authorise(context.caller, 'clazz:kaoqin');
    const target = await requireClass(context, classId);
    const records = await attendanceRows(context.db, target, studentId);
    return { records, total: records.length };
  },

  async classesOfStudent({ studentId }, { db }) {
    await requireStudent(db, studentId);
    const joined = rowsWith(db, 'enrolment', { studentId }).select('classId');
    const booked = rowsWith(db, 'classLesson', { id: await bookedLessonIds(db, studentId) });
    return db
      .selectFrom('class')
      .select(['id', 'name as className'])
      .where((eb) => eb('id', 'in', joined).or('id', 'in', booked.select('classId')))
      .orderBy('startDate', 'desc')
      .orderBy('id')
      .execute();
  },
};
