import {
  command,
  date,
  flag,
  integer,
  listInput,
  MaybeText,
  Option,
  optional,
  pageOf,
  queries,
  query,
  reference,
  z,
  type Endpoint,
  type StaffAccess,
  type Topic,
} from '@shared/platform';
import { clashKinds } from './clashes';
import { ClassLesson } from './class-lessons';

export const LONGEST_LESSON_MINUTES = 9999;

/** The message of an answer that saved a clash. It is a code for programs; staff see the warning. */
export const CLASH_MESSAGE = 'true';
export const CLASH_WARNING = '教室或教师时间有冲突，请在已排课节中单独修改！';

const BASE = '/edu/courseTableClazzSchedule';

export const classId = reference('班级');
export const lessonId = reference('课节');
export const teacherId = reference('任课教师', '请选择任课教师!');
export const classroomId = reference('教室', '请选择教室!');

/** Bounded, so that counting weeks on from it always gives a date. */
export const lessonDate = (label: string, whenBlank?: string): z.ZodType<string, string> =>
  date(label, whenBlank).refine((day) => day < '2100', `${label}不能晚于 2099 年`);

export const Clash = z.object({
  id: z.string().describe("The class's own lesson"),
  number: z.int(),
  kinds: z.array(z.enum(clashKinds)),
  studentNames: z.array(z.string()),
  other: z.object({
    clazzId: MaybeText.describe("Null for a class out of the caller's reach"),
    clazzName: MaybeText.describe('Null for such a class if it shares only students'),
    schoolName: z.string(),
    number: z.int(),
    startDate: z.string(),
    beginTime: z.string(),
    endTime: z.string(),
  }),
});
export type Clash = z.infer<typeof Clash>;

/** What every change to a class's lessons answers. A clash is saved and reported, never refused. */
export const Outcome = z.object({
  count: z.int().describe('Lessons changed'),
  clashes: z.array(Clash),
  warnings: z.array(z.string()),
});
export type Outcome = z.infer<typeof Outcome>;

export const ScheduledLesson = ClassLesson.extend({
  isOverdue: z.boolean(),
  isClash: z.boolean(),
  clashes: z.array(Clash),
});
export type ScheduledLesson = z.infer<typeof ScheduledLesson>;

export const UnscheduledLesson = z.object({
  id: z.string(),
  number: z.int(),
  lessonTitle: z.string(),
  chapterName: MaybeText,
  lessonDuration: z.int().nullable(),
  startDate: MaybeText.describe("From the class's timetable"),
  beginTime: MaybeText,
  startHour: z.int().nullable(),
  startMinute: z.int().nullable(),
});
export type UnscheduledLesson = z.infer<typeof UnscheduledLesson>;

/** A lesson of a class, scheduled or not. */
export const CatalogueEntry = UnscheduledLesson.omit({ lessonTitle: true }).extend({
  title: z.string(),
  lessonId: z.string().nullable(),
  scheduled: ClassLesson.nullable(),
});
export type CatalogueEntry = z.infer<typeof CatalogueEntry>;

export const Resource = z.enum(['teacher', 'classroom'], '请选择教师或教室');
export type Resource = z.infer<typeof Resource>;

export const scheduleReads: Topic[] = [
  'schedule',
  'class',
  'classroom',
  'enrolment',
  'lesson',
  'timetable',
  'attendance',
];

/** A command that changes lessons, and with them perhaps the class's first and last day. */
export function scheduleCommand<Input extends z.ZodType>(
  path: string,
  definition: { summary: string; input: Input; access?: StaffAccess; timeoutMs?: number },
): Endpoint<Input, typeof Outcome, StaffAccess> {
  return command(path, {
    access: 'clazz:schedule',
    methods: ['POST', 'PUT'],
    output: Outcome,
    writes: ['schedule', 'class', 'enrolment'],
    headline: ({ clashes }: Outcome) => ({
      message: clashes.length > 0 ? CLASH_MESSAGE : '操作成功！',
    }),
    ...definition,
  });
}

const ofClass = { reads: scheduleReads };
const planning = queries({ ...ofClass, access: 'clazz:schedule' });
const viewing = queries({ ...ofClass, access: 'clazz:list' });
const LessonsOfClass = listInput({ extra: { classId } });

const Start = z.object({
  id: lessonId,
  startHour: integer('时', 0, 23, { whenBlank: '请输入时!' }),
  startMinute: integer('分钟', 0, 59, { whenBlank: '请输入分钟!' }),
  lessonDuration: optional(integer('时长', 1, LONGEST_LESSON_MINUTES)),
});
const DatedStart = z.object({
  classId,
  startDate: lessonDate('上课日期', '请选择上课日期!'),
  ...Start.shape,
});

const NewTeacher = z.object({
  id: lessonId,
  teacherId,
  /** By default, anyone but the class's own teacher stands in. */
  isStandIn: optional(flag('代课')),
});

export const scheduling = {
  get: query(`${BASE}/queryById`, {
    ...ofClass,
    summary: '课节详情',
    access: ['clazz:list', 'student:kebiao', 'week:list'],
    input: z.object({ id: lessonId, classId: optional(classId) }),
    output: ClassLesson,
  }),
  catalogue: viewing('/edu/studentLesson/listInClass', {
    summary: '班级的课节目录',
    input: LessonsOfClass,
    output: pageOf(CatalogueEntry),
  }),
  catalogueEntry: viewing('/edu/studentLesson/queryInClass', {
    summary: '课节目录中的一节',
    input: z.object({ id: lessonId, classId }),
    output: CatalogueEntry,
  }),
  finished: viewing('/edu/studentLesson/getFinishList', {
    summary: '已上完的课节',
    input: LessonsOfClass,
    output: pageOf(ClassLesson.extend({ title: z.string() })),
  }),
  scheduled: planning(`${BASE}/classScheduleCourseList`, {
    summary: '已排课节',
    input: LessonsOfClass,
    output: pageOf(ScheduledLesson),
  }),
  unscheduled: planning(`${BASE}/noClassScheduleCourseList`, {
    summary: '未排课节',
    input: LessonsOfClass,
    output: pageOf(UnscheduledLesson),
  }),
  clashes: planning(`${BASE}/clashList`, {
    summary: '班级待处理的冲突',
    input: z.object({ classId }),
    output: z.array(Clash),
  }),
  timetables: planning(`${BASE}/courseTableOptions`, {
    summary: '班级可选的课程表',
    input: z.object({ classId }),
    output: z.array(Option),
  }),
  pastTeachers: query(`${BASE}/pastTeacherOptions`, {
    ...ofClass,
    summary: '已上课节可选的教师',
    access: 'clazz:backfill',
    input: z.object({ classId }),
    output: z.array(Option),
  }),

  chooseTimetable: command(`${BASE}/chooseCourseTable`, {
    summary: '选择班级的课程表',
    access: 'clazz:schedule',
    input: z.object({ classId, courseTableId: optional(reference('课程表')) }),
    writes: ['schedule', 'class'],
  }),
  applyDate: scheduleCommand(`${BASE}/updateCourseTableClassSchedule`, {
    summary: '按课程表排一节课',
    input: z.object({ id: lessonId, classId }),
  }),
  applyDates: scheduleCommand(`${BASE}/applyCourseTable`, {
    summary: '按课程表排课',
    input: z.object({ classId }),
  }),
  setDate: scheduleCommand(`${BASE}/updateStartDate`, {
    summary: '设置上课日期和时间',
    input: DatedStart,
  }),
  backfill: scheduleCommand(`${BASE}/backfill`, {
    summary: '补录已上过的课',
    access: 'clazz:backfill',
    input: DatedStart,
  }),
  setTime: scheduleCommand(`${BASE}/updateStartHourAndStartMinute`, {
    summary: '修改上课时间',
    input: Start,
  }),
  setTeacher: scheduleCommand(`${BASE}/updateTeacherId`, {
    summary: '更换一节课的教师',
    input: NewTeacher,
  }),
  correctTeacher: scheduleCommand(`${BASE}/correctTeacherId`, {
    summary: '更正已上课节的教师',
    access: 'clazz:backfill',
    input: NewTeacher,
  }),
  setAssistant: scheduleCommand(`${BASE}/updateAssistantId`, {
    summary: '更换一节课的助教',
    access: ['clazz:schedule', 'clazz:backfill'],
    input: z.object({ id: lessonId, assistantId: optional(reference('助教')) }),
  }),
  setClassroom: scheduleCommand(`${BASE}/updateClassroomId`, {
    summary: '更换一节课的教室',
    input: z.object({ id: lessonId, classroomId }),
  }),
  cancel: scheduleCommand(`${BASE}/cancelCourseTableSchedule`, {
    summary: '取消排课',
    input: z.object({ id: lessonId }),
  }),
};
