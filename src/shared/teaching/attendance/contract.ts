import { MaybeText, optional, pageOf, query, reference, WithPhones, z } from '@shared/platform';

export const CellIndex = {
  leave: 0,
  present: 1,
  notTaken: 2,
  notEnrolled: 3,
  absent: 4,
  late: 5,
  makeUp: 6,
  suspended: 7,
} as const;

export const cellLabels = {
  0: '请假',
  1: '正常',
  2: '未点名',
  3: '—',
  4: '缺勤',
  5: '迟到',
  6: '已补课',
  7: '停课',
} as const;

export const LessonColumn = z.object({
  number: z.int(),
  title: z.string(),
  id: MaybeText.describe('Null, like the rest, while the lesson is unscheduled'),
  lessonName: MaybeText,
  startDate: MaybeText,
});
export type LessonColumn = z.infer<typeof LessonColumn>;

export const AttendanceCell = z.object({
  index: z.enum(CellIndex),
  reason: WithPhones.optional(),
  makeUpDate: z.string().optional(),
});
export type AttendanceCell = z.infer<typeof AttendanceCell>;

export const AttendanceRow = z.object({
  id: z.string().describe("The student's"),
  studentName: z.string(),
  studentNo: z.string(),
  hasLeft: z.boolean(),
  isBookedOnly: z.boolean().describe('Has booked single lessons, and holds no place now'),
  cells: z.array(AttendanceCell).describe('One for each column, in order'),
});
export type AttendanceRow = z.infer<typeof AttendanceRow>;

const access = ['clazz:kaoqin', 'student:kaoqin'] as const;

export const attendance = {
  columns: query('/edu/teacherRollCall/getLessonNumberList', {
    summary: '考勤表的课节',
    access,
    input: z.object({ classId: reference('班级') }),
    output: z.array(LessonColumn),
    reads: ['schedule', 'class', 'lesson'],
  }),
  list: query('/edu/teacherRollCall/list', {
    summary: '考勤表',
    access,
    input: z.object({ classId: reference('班级'), studentId: optional(reference('学员')) }),
    output: pageOf(AttendanceRow),
    reads: ['attendance', 'schedule', 'class', 'enrolment', 'student'],
  }),
  classesOfStudent: query('/edu/teacherRollCall/clazzList', {
    summary: '学员有考勤的班级',
    access: 'student:kaoqin',
    input: z.object({ studentId: reference('学员') }),
    output: z.array(z.object({ id: z.string(), className: z.string() })),
    reads: ['class', 'enrolment', 'attendance'],
  }),
};
