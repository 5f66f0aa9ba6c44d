import { MaybeText, z } from '@shared/platform';

/** A scheduled lesson of a class, as every list and calendar shows it. */
export const ClassLesson = z.object({
  id: z.string(),
  createTime: z.string(),
  clazzId: z.string(),
  clazzName: z.string(),
  clazzTeacherName: MaybeText.describe('The academic-affairs teacher'),
  courseId: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  number: z.int(),
  lessonId: z.string().describe("The course's lesson; where there is none, the same as `id`"),
  lessonTitle: z.string(),
  chapterName: MaybeText,
  lessonDuration: z.int(),
  startDate: z.string(),
  beginTime: z.string(),
  endTime: z.string(),
  startDateTime: z.string(),
  startHour: z.int(),
  startMinute: z.int(),
  endHour: z.int(),
  endMinute: z.int(),
  classroomId: MaybeText,
  classroomName: MaybeText,
  teacherId: MaybeText,
  teacherName: MaybeText,
  rollCallTime: MaybeText,
});
export type ClassLesson = z.infer<typeof ClassLesson>;
