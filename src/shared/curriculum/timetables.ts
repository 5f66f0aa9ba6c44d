// The two levels of templates: a course's own schedule, and the timetables of each campus.
import {
  command,
  commands,
  date,
  flag,
  integer,
  Keyword,
  listInput,
  MaybeText,
  optional,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  z,
} from '@shared/platform';
import { changingContent, ofCourse } from './courses/parts';
import { LessonDuration } from './lessons/contract';

export const COMPLETED_STAYS = '已完成的课节不能移除';
export const NOT_BEFORE_TODAY = '日期不能早于今天!';

export const TimetableFields = z.object({
  name: text('课程表名称', 50),
  ...ofCourse,
  schoolId: optional(reference('校区')),
  /** When adding: start with those dates of the course's schedule that have not passed. */
  fromCourseSchedule: optional(flag('沿用课程排期')),
});

export const Timetable = Stamped.extend({
  name: z.string(),
  courseId: z.string(),
  courseName: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  lessonCount: z.int().describe('The lessons that the course has written'),
  scheduledCount: z.int(),
  firstDate: MaybeText,
  lastDate: MaybeText,
});
export type Timetable = z.infer<typeof Timetable>;

export const LessonEvent = z.object({
  id: z.string(),
  courseId: z.string(),
  lessonId: z.string(),
  lessonTitle: z.string(),
  lessonDuration: z.int(),
  startDate: z.string(),
  beginTime: MaybeText.default(null),
  startHour: z.int().nullable().default(null),
  startMinute: z.int().nullable().default(null),
});
export type LessonEvent = z.infer<typeof LessonEvent>;

const lessonId = reference('课节');
const courseTableId = reference('课程表');
const placing = {
  lessonId,
  startDate: date('上课日期'),
  /** Left out, it stays as it is, or starts as the lesson's own. */
  lessonDuration: optional(LessonDuration),
};

const reading = { output: z.array(LessonEvent), reads: ['timetable', 'lesson'] } as const;
const writing = { writes: ['timetable'] } as const;
const editing = commands({ ...writing, access: 'timetable:edit' });

export const timetables = {
  ...recordEndpoints('/edu/courseTable', {
    label: '课程表',
    readBy: 'timetable:list',
    changedBy: 'timetable:edit',
    topics: ['timetable', 'course', 'lesson'],
    fields: TimetableFields,
    row: Timetable,
    list: listInput({
      filters: { name: 'text', courseId: 'text', schoolId: 'text' },
      sortable: ['firstDate', 'createTime'],
      extra: { keyword: Keyword },
    }),
  }),
  events: query('/edu/courseTable/getLessonEventsList', {
    ...reading,
    summary: '课程表里已排的课节',
    access: ['timetable:list', 'clazz:schedule'],
    input: z.object({ courseTableId }),
  }),
  addEvent: editing('/edu/courseTable/addEvent', {
    summary: '安排课程表的课节',
    input: z.object({ courseTableId, ...placing }),
    done: '已安排',
  }),
  updateEvent: editing('/edu/courseTable/updateEvent', {
    summary: '修改课程表的上课时间',
    methods: ['PUT', 'POST'],
    input: z.object({
      courseTableId,
      ...placing,
      startHour: integer('时', 0, 23),
      startMinute: integer('分钟', 0, 59),
    }),
    done: '修改成功！',
  }),
  removeEvent: editing('/edu/courseTable/removeEvent', {
    summary: '移除课程表的课节',
    input: z.object({ courseTableId, lessonId }),
    done: '已移除',
  }),

  courseEvents: query('/edu/studentCourseSchedule/getLessonEventsList', {
    ...reading,
    summary: '课程排期',
    access: ['course:list', 'timetable:list'],
    input: z.object(ofCourse),
  }),
  addCourseEvent: command('/edu/studentCourseSchedule/add', {
    ...writing,
    ...changingContent,
    summary: '安排课程排期的课节',
    input: z.object({ ...ofCourse, ...placing }),
    done: '已安排',
  }),
  removeCourseEvent: command('/edu/studentCourseSchedule/remove', {
    ...writing,
    ...changingContent,
    summary: '移除课程排期的课节',
    input: z.object({ ...ofCourse, lessonId }),
    done: '已移除',
  }),
};
