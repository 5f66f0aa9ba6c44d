import {
  ById,
  command,
  flag,
  integer,
  MaybeText,
  Option,
  optional,
  query,
  reference,
  Repeatable,
  timeOfDay,
  z,
  type Topic,
} from '@shared/platform';
import { ClassLesson, lessonDate, lessonId, Outcome, scheduleReads } from '@shared/teaching';
import { TeacherTimes } from '../hours/away';
import { StoredOpenings } from '../hours/contract';

const BASE = '/edu/board';

const Timed = z.object({ day: z.string(), start: z.int(), end: z.int() });
const ClosedDays = z.record(z.string(), z.string()).describe('Why, by the day');

export const BoardLesson = ClassLesson.extend({
  version: z.int(),
  isHeld: z.boolean(),
  troubles: z.array(z.string()),
});
export type BoardLesson = z.infer<typeof BoardLesson>;

export const BoardWeek = z.object({
  openings: StoredOpenings,
  closedDays: ClosedDays,
  rooms: z.array(Option.extend({ capacity: z.int() })),
  teachers: z.array(Option.extend(TeacherTimes.shape)),
  lessons: z.array(BoardLesson),
  elsewhere: z
    .array(Timed.extend({ teacherId: MaybeText, label: z.string() }))
    .describe("The teachers' other lessons, by their campus alone"),
});
export type BoardWeek = z.infer<typeof BoardWeek>;

export const SeriesLesson = ClassLesson.pick({
  id: true,
  startDate: true,
  lessonDuration: true,
  teacherId: true,
  classroomId: true,
});
export type SeriesLesson = z.infer<typeof SeriesLesson>;

/** All that could be in one lesson's way, for as long as its series lasts. */
export const Surroundings = z.object({
  series: z.array(SeriesLesson).describe('The lesson, and any that would move with it'),
  usual: z.object({ teacherId: MaybeText, classroomId: MaybeText }).describe("The class's own"),
  capacity: z.int(),
  latestEnd: z.string(),
  closedDays: ClosedDays,
  taken: z.array(
    Timed.extend({
      teacherId: MaybeText,
      classroomId: MaybeText,
      isOfStudents: z.boolean().describe('It is in the way whatever the teacher and the room'),
      label: z.string(),
    }),
  ),
});
export type Surroundings = z.infer<typeof Surroundings>;

const reads: Topic[] = [...scheduleReads, 'hours', 'teacherLeave', 'holiday', 'user'];
const writes: Topic[] = ['schedule', 'class', 'enrolment'];
const startDate = lessonDate('日期').describe('Any day of the week, which runs from Monday');
const withRest = optional(flag('连同之后的课'));

export const board = {
  week: query(`${BASE}/week`, {
    summary: '校区课表',
    access: 'board:list',
    input: z.object({ schoolId: optional(reference('校区')), startDate }),
    output: BoardWeek,
    reads,
  }),
  surroundings: query(`${BASE}/surroundings`, {
    summary: '调课时要避开的安排',
    access: 'clazz:schedule',
    input: z.object({ id: lessonId, withRest }),
    output: Surroundings,
    reads,
  }),
  move: command(`${BASE}/move`, {
    summary: '在校区课表上调课',
    access: 'clazz:schedule',
    input: z.object({
      id: lessonId,
      version: optional(integer('版本', 1, Number.MAX_SAFE_INTEGER)),
      startDate: lessonDate('上课日期'),
      beginTime: timeOfDay('上课时间'),
      /** Either stays as it is if it is left out. */
      teacherId: optional(reference('任课教师')),
      classroomId: optional(reference('教室')),
      withRest,
      ...Repeatable,
    }),
    output: Outcome.extend({ moveId: z.string().describe('For `undo`, within a day') }),
    writes,
    done: '已调课',
  }),
  undo: command(`${BASE}/undo`, {
    summary: '撤销校区课表上的调课',
    access: 'clazz:schedule',
    input: ById.extend(Repeatable),
    writes,
    done: '已撤销',
  }),
};
