import { date, Option, optional, query, reference, z } from '@shared/platform';
import { Mark } from '../attendance/marks';
import { ClassLesson } from '../scheduling/class-lessons';

export const NO_COURSE_TABLE = '未设置课程表，请先设置课程表';

const StudentLesson = ClassLesson.extend({
  mark: Mark.nullable().describe(
    'On a called roll; before that, leave or a make-up that is booked',
  ),
});

const reads = ['schedule', 'lesson', 'class', 'classroom', 'attendance'] as const;
const inTimeOrder = z.array(ClassLesson).describe('In order of time');
const ofClass = {
  access: 'clazz:list',
  input: z.object({ classId: reference('班级') }),
  spellings: { classId: 'classId' },
  reads,
} as const;

export const calendars = {
  ofStudent: query('/edu/courseTableClazzSchedule/getStudentIdByLessonEventsList', {
    summary: '学员课表',
    access: 'student:kebiao',
    input: z.object({ studentId: reference('学员') }),
    output: z.array(StudentLesson).describe('In order of time'),
    reads: [...reads, 'enrolment'],
  }),
  week: query('/edu/courseTable/getWeekLessonList', {
    summary: '教师或教室的周课表',
    access: 'week:list',
    input: z
      .object({
        startDate: date('日期').describe('Any day of the week, which runs from Monday'),
        teacherId: optional(reference('教师')),
        classroomId: optional(reference('教室')),
      })
      .refine(({ teacherId, classroomId }) => Boolean(teacherId ?? classroomId), {
        path: ['teacherId'],
        error: '请选择教师或教室',
      }),
    output: inTimeOrder,
    reads,
  }),
  weekOptions: query('/edu/courseTable/getWeekOptions', {
    summary: '周课表可选的教师和教室',
    access: 'week:list',
    input: z.object({ schoolId: reference('校区') }),
    output: z.object({ teachers: z.array(Option), classrooms: z.array(Option) }),
    reads: ['user', 'classroom'],
  }),
  ofClass: query('/edu/courseTable/getClassLessonList', {
    ...ofClass,
    summary: '班级课程表',
    output: inTimeOrder,
  }),
  classroomNames: query('/edu/courseTable/getClassroomNames', {
    ...ofClass,
    summary: '班级用到的教室',
    output: z.array(z.string()),
  }),
  teacherNames: query('/edu/courseTable/getTeacherNames', {
    ...ofClass,
    summary: '班级的任课教师',
    output: z.array(z.string()),
  }),
};
