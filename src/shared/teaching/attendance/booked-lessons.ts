import { codeOf, z } from '@shared/platform';
import { ClassLesson } from '../scheduling/class-lessons';
import { markLabels } from './mark-labels';

export const bookingStates = { booked: '待上课', onLeave: '已请假', ...markLabels } as const;

/** A student's booking of one lesson. */
export const BookedLesson = ClassLesson.pick({
  createTime: true,
  clazzId: true,
  clazzName: true,
  courseId: true,
  schoolId: true,
  schoolName: true,
  number: true,
  startDate: true,
  beginTime: true,
  lessonDuration: true,
  startDateTime: true,
  classroomId: true,
  classroomName: true,
  teacherId: true,
  teacherName: true,
}).extend({
  id: z.string().describe("The booking's"),
  lessonId: z.string().describe("The class's lesson, as a roll call takes it"),
  studentId: z.string(),
  studentName: z.string(),
  courseName: z.string(),
  isOneToOne: z.int(),
  state: codeOf(bookingStates).describe('The mark, once there is one'),
});
export type BookedLesson = z.infer<typeof BookedLesson>;
