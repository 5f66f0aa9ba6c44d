import {
  command,
  date,
  flag,
  Option,
  integer,
  MaybeText,
  optional,
  query,
  reference,
  Repeatable,
  timeOfDay,
  z,
} from '@shared/platform';
import { scheduleCommand, scheduleReads } from '@shared/teaching';
import { StoredOpenings } from '../hours/contract';
import { Opening } from '../hours/openings';
import { SOLVE_TIMEOUT_MS, timetableLimits } from './wish';

const BASE = '/edu/termPlan';
const MOST_OPENINGS = 70;

const clazzId = reference('班级');
const WeekdayList = z
  .array(integer('星期', 1, 7), '请选择上课日!')
  .min(1, '请选择上课日!')
  .max(7, '一周只有 7 天')
  .transform((days) => [...new Set(days)].toSorted((one, other) => one - other));
const resources = {
  teacherId: optional(reference('教师')),
  classroomId: optional(reference('教室')),
};
const startDate = optional(date('开课日期')).describe("In place of each class's own");

const eachClassOnce = <Entry extends z.ZodType<{ clazzId: string }>>(
  entry: Entry,
): z.ZodArray<Entry> =>
  z
    .array(entry, '请选择班级!')
    .min(1, '请选择班级!')
    .max(timetableLimits.classes, `一次最多排 ${timetableLimits.classes} 个班`)
    .refine((all) => new Set(all.map((one) => one.clazzId)).size === all.length, '班级不能重复');

const AskedClass = z.object({
  clazzId,
  minutes: integer('每节时长', 5, 720),
  timesAWeek: optional(integer('每周次数', 1, 7)).describe('1 by default'),
  time: optional(z.object({ weekdays: WeekdayList, startTime: timeOfDay('上课时间') })).describe(
    "Preferred, in place of the class's own. Its weekdays say how often the class meets",
  ),
  ...resources,
  isPinned: optional(flag('固定')).describe('It has that time and room, or is left out'),
});

export const ProposedTime = z.object({
  clazzId: z.string(),
  weekday: z.int().describe('1 is Monday. The first of `weekdays`'),
  weekdays: z.array(z.int()),
  startTime: z.string(),
  endTime: z.string(),
  teacherId: MaybeText,
  classroomId: MaybeText,
});
export type ProposedTime = z.infer<typeof ProposedTime>;

export const OpenClass = z.object({
  id: z.string(),
  version: z.int(),
  className: z.string(),
  courseName: z.string(),
  capacity: z.int(),
  studentNumber: z.int(),
  lessonCount: z.int(),
  scheduledLessonCount: z.int(),
  startClassTime: z.string(),
  teacherId: MaybeText,
  teacherName: MaybeText,
  classroomId: MaybeText,
  goCourseWeekTime: MaybeText,
  goCourseBeginTime: MaybeText,
  goCourseEndTime: MaybeText,
});
export type OpenClass = z.infer<typeof OpenClass>;

export const Outlook = z.object({
  classes: z.array(OpenClass).describe('Those that have not begun'),
  rooms: z.array(Option.extend({ capacity: z.int() })),
  teachers: z.array(Option),
  openings: StoredOpenings,
  standing: z
    .array(
      ProposedTime.omit({ weekdays: true }).extend({
        title: z.string(),
        teacherName: MaybeText,
        classroomName: MaybeText,
        firstDay: z.string(),
        lastDay: z.string(),
      }),
    )
    .describe('The lessons to come, by their place in the week'),
});
export type Outlook = z.infer<typeof Outlook>;

export const termPlans = {
  outlook: query(`${BASE}/outlook`, {
    summary: '校区还未开课的班级和已排的课',
    access: 'termPlan:propose',
    input: z.object({ schoolId: optional(reference('校区')) }),
    output: Outlook,
    reads: [...scheduleReads, 'user', 'hours'],
  }),
  propose: query(`${BASE}/propose`, {
    summary: '自动排课',
    access: 'termPlan:propose',
    methods: ['POST'],
    timeoutMs: SOLVE_TIMEOUT_MS,
    input: z.object({
      classes: eachClassOnce(AskedClass),
      openings: optional(
        z
          .array(Opening, '请填写可排课的时段!')
          .min(1, '请填写可排课的时段!')
          .max(MOST_OPENINGS, `最多 ${MOST_OPENINGS} 个时段`),
      ).describe("By default, each campus's own"),
      gapMinutes: optional(integer('课间休息', 0, 240)),
      startDate,
      jobId: optional(reference('排课任务')).describe('To follow or cancel it as an import is'),
    }),
    output: z.object({
      placements: z.array(ProposedTime),
      unplaced: z.array(z.object({ clazzId: z.string(), reason: z.string() })),
    }),
    reads: [],
  }),
  adopt: scheduleCommand(`${BASE}/adopt`, {
    summary: '采用排课方案',
    timeoutMs: SOLVE_TIMEOUT_MS,
    input: z.object({
      ...Repeatable,
      startDate,
      placements: eachClassOnce(
        z
          .object({
            clazzId,
            version: optional(integer('版本', 1, Number.MAX_SAFE_INTEGER)).describe(
              "The class's; refused if it has changed since",
            ),
            weekday: optional(integer('星期', 1, 7)).describe('Read only without `weekdays`'),
            weekdays: optional(WeekdayList),
            startTime: timeOfDay('上课时间'),
            endTime: timeOfDay('下课时间'),
            ...resources,
          })
          .refine(({ startTime, endTime }) => startTime < endTime, {
            path: ['endTime'],
            error: '下课时间须晚于上课时间',
          }),
      ),
    }),
  }),
};

export const travels = {
  list: query('/edu/campusTravel/list', {
    summary: '校区间路程',
    access: 'termPlan:propose',
    input: z.object({ schoolId: reference('校区') }),
    output: z.array(z.object({ id: z.string(), name: z.string(), minutes: z.int() })),
    reads: ['travel', 'organisation'],
  }),
  save: command('/edu/campusTravel/save', {
    summary: '设置校区间路程',
    access: 'termPlan:propose',
    headOfficeOnly: true,
    input: z.object({
      schoolId: reference('校区'),
      ways: z
        .array(z.object({ id: reference('校区'), minutes: integer('路程', 0, 720) }), '请填写路程!')
        .max(500, '一次最多 500 个校区'),
    }),
    writes: ['travel'],
    done: '保存成功！',
  }),
};
