import {
  ById,
  command,
  daysBetween,
  flag,
  listInput,
  MaybeText,
  Option,
  optional,
  pageOf,
  queries,
  reference,
  referenceList,
  Repeatable,
  text,
  timeOfDay,
  z,
} from '@shared/platform';
import { ClassLesson, lessonDate, lessonId, scheduleReads, teacherId } from '@shared/teaching';
import { LeaveSpan } from '../hours/away';

const BASE = '/edu/teacherLeave';
const LONGEST_LEAVE_DAYS = 366;
const MOST_STAND_INS = 500;

const NewLeave = z
  .object({
    teacherId: reference('教师'),
    startDate: lessonDate('开始日期'),
    startTime: optional(timeOfDay('开始时间')),
    endDate: optional(lessonDate('结束日期')),
    endTime: optional(timeOfDay('结束时间')),
    reason: optional(text('事由', 50)),
    ...Repeatable,
  })
  .superRefine(({ startDate, startTime, endDate, endTime }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const days = daysBetween(startDate, endDate ?? startDate);
    if (days < 0) fault('endDate', '结束日期不能早于开始日期');
    if (days >= LONGEST_LEAVE_DAYS) fault('endDate', `一次最多请 ${LONGEST_LEAVE_DAYS} 天`);
    if (days === 0 && endTime && endTime <= (startTime ?? '00:00'))
      fault('endTime', '结束时间须晚于开始时间');
  });

export const TeacherLeave = LeaveSpan.extend({
  id: z.string(),
  createTime: z.string(),
  teacherId: z.string(),
  teacherName: z.string(),
  reason: MaybeText,
  openCount: z.int().describe("Lessons to come in it that are still the teacher's"),
});
export type TeacherLeave = z.infer<typeof TeacherLeave>;

export const LeaveLesson = ClassLesson.extend({
  isOpen: z.boolean().describe('It still lacks a stand-in'),
  isHeld: z.boolean(),
  standIns: z
    .array(Option.extend({ teachesCourse: z.boolean() }))
    .describe('Those who are free, the best first'),
});
export type LeaveLesson = z.infer<typeof LeaveLesson>;

const reading = queries({
  access: 'teacherTime:list',
  reads: ['teacherLeave', 'hours', 'user', ...scheduleReads],
});

export const teacherLeave = {
  list: reading(`${BASE}/list`, {
    summary: '教师请假记录',
    input: listInput({
      sortable: ['createTime', 'startDate'],
      extra: { schoolId: optional(reference('校区')), withPast: optional(flag('含已结束的')) },
    }),
    output: pageOf(TeacherLeave),
  }),
  lessons: reading(`${BASE}/lessonList`, {
    summary: '教师请假期间的课',
    input: ById,
    output: z.object({
      lessons: z.array(LeaveLesson),
      elsewhereCount: z.int().describe("Those that lack a stand-in, out of the caller's reach"),
    }),
  }),
  add: command(`${BASE}/add`, {
    summary: '登记教师请假',
    access: 'teacherTime:edit',
    input: NewLeave,
    output: TeacherLeave,
    writes: ['teacherLeave'],
    done: '请假已登记',
  }),
  assign: command(`${BASE}/assignStandIns`, {
    summary: '安排代课',
    access: 'clazz:schedule',
    input: ById.extend({
      standIns: z
        .array(z.object({ lessonId, teacherId }), '请选择代课教师')
        .min(1, '请选择代课教师')
        .max(MOST_STAND_INS, `一次最多安排 ${MOST_STAND_INS} 节`),
      ...Repeatable,
    }),
    writes: ['schedule', 'class'],
    done: '代课已安排',
  }),
  postpone: command(`${BASE}/postpone`, {
    summary: '顺延教师请假期间的课',
    access: 'clazz:schedule',
    input: ById.extend({ lessonIds: referenceList('课节'), ...Repeatable }),
    writes: ['schedule', 'class', 'enrolment'],
    done: '已顺延到期末',
  }),
  withdraw: command(`${BASE}/withdraw`, {
    summary: '撤销教师请假',
    access: 'teacherTime:edit',
    input: ById.extend({ givesBack: optional(flag('把课还给本人')) }),
    writes: ['teacherLeave', 'schedule', 'class'],
    done: '请假已撤销',
  }),
};
