// What is done to many lessons of a class at once.
import {
  EditTarget,
  flag,
  Option,
  optional,
  query,
  Repeatable,
  timeOfDay,
  z,
} from '@shared/platform';
import { ClassFields, Weekdays } from '../classes/contract';
import {
  Clash,
  classId,
  classroomId,
  lessonDate,
  lessonId,
  Outcome,
  Resource,
  scheduleCommand,
  scheduleReads,
  teacherId,
} from '../scheduling/contract';

const BASE = '/edu/clazzTerm';

export const TermPattern = z
  .object({
    classId,
    startDate: lessonDate('上课日期'),
    goCourseWeekTime: z.string('请选择上课日!').min(1, '请选择上课日!').pipe(Weekdays),
    goCourseBeginTime: timeOfDay('上课时间'),
    goCourseEndTime: timeOfDay('下课时间'),
    ignoresHolidays: optional(flag('节假日照常上课')),
    /** Must be true for a start before today. */
    isBackfill: optional(flag('补录')),
  })
  .refine((pattern) => pattern.goCourseEndTime > pattern.goCourseBeginTime, {
    path: ['goCourseEndTime'],
    error: '下课时间须晚于上课时间',
  });

export const TermPreview = z.object({
  lessons: z.array(
    z.object({
      number: z.int(),
      lessonTitle: z.string(),
      startDate: z.string(),
      clashes: z.array(Clash),
    }),
  ),
  skipped: z.array(z.object({ day: z.string(), reason: z.string() })),
  warnings: z.array(z.string()),
});
export type TermPreview = z.infer<typeof TermPreview>;

/** The lessons still to be held: from the lesson `id` on, or else all of them. */
const Remaining = z.object({ classId, id: optional(lessonId) });

export const Availability = Option.extend({
  busyCount: z.int().describe('How many of the lessons it would clash with'),
  awayCount: z.int().describe("How many fall in the teacher's leave, or outside their hours"),
  capacity: z.int().nullable(),
  isTooSmall: z.boolean(),
});
export type Availability = z.infer<typeof Availability>;

export const terms = {
  preview: query(`${BASE}/preview`, {
    summary: '预览整期排课',
    access: 'clazz:schedule',
    input: TermPattern,
    output: TermPreview,
    reads: [...scheduleReads, 'holiday'],
  }),
  availability: query(`${BASE}/availability`, {
    summary: '空闲的教师或教室',
    access: 'clazz:schedule',
    input: Remaining.extend({ resource: Resource, isSingle: optional(flag('只看这一节')) }),
    output: z.array(Availability),
    reads: [...scheduleReads, 'user'],
  }),
  generate: scheduleCommand(`${BASE}/generate`, {
    summary: '整期排课',
    input: TermPattern,
  }),
  postpone: scheduleCommand(`${BASE}/postpone`, {
    summary: '剩余课节顺延一周',
    input: Remaining.extend({
      ...Repeatable,
      version: EditTarget.shape.version.describe("The class's; refused if it has changed since"),
    }),
  }),
  setTeacher: scheduleCommand(`${BASE}/updateTeacherId`, {
    summary: '更换剩余课节的教师',
    input: Remaining.extend({ teacherId }),
  }),
  setClassroom: scheduleCommand(`${BASE}/updateClassroomId`, {
    summary: '更换剩余课节的教室',
    input: Remaining.extend({ classroomId }),
  }),
  cancel: scheduleCommand(`${BASE}/cancel`, {
    summary: '取消剩余课节的排课',
    input: Remaining,
  }),
  copy: {
    ...scheduleCommand(`${BASE}/copy`, {
      summary: '复制到下一期',
      access: 'clazz:add',
      input: ClassFields.pick({ className: true }).extend({
        startClassTime: lessonDate('开课日期'),
        ...Repeatable,
        classId,
        withLessons: optional(flag('同时排课')),
        withStudents: optional(flag('带上学员')),
      }),
    }),
    output: Outcome.extend({ id: z.string(), courseId: z.string(), studentCount: z.int() }),
  },
};
