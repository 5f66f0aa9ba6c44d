import {
  ById,
  commands,
  date,
  Keyword,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  queries,
  query,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';
import { markLabels } from '../attendance/mark-labels';
import { ClassLesson } from '../scheduling/class-lessons';

export const absenceKinds = { leave: markLabels.leave, absent: markLabels.absent } as const;

export const absenceStates = {
  open: '未约补课',
  booked: '已约补课',
  madeUp: '已补课',
  attended: '照常到课',
  lapsed: '已调课失效',
  single: '按次预约',
} as const;
export type AbsenceState = keyof typeof absenceStates;

export const Absence = z.object({
  id: z.string(),
  createTime: z.string(),
  schoolId: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  clazzId: z.string(),
  clazzName: z.string(),
  lessonId: z.string().describe("The class's lesson"),
  number: z.int(),
  lessonName: z.string(),
  leaveLessonName: z.string().describe("The lesson's time and name"),
  leaveDate: z.string(),
  rollCallTime: MaybeText,
  reason: MaybeWithPhones,
  kind: z.enum(['leave', 'absent']),
  state: z.enum(Object.keys(absenceStates) as AbsenceState[]),
  makeUpClazzName: MaybeText,
  makeUpTime: MaybeText,
});
export type Absence = z.infer<typeof Absence>;

const OfPlace = z.object({ studentId: reference('学员'), classId: reference('班级') });
const reads = ['attendance', 'schedule', 'enrolment', 'student', 'class'] as const;
const choosing = queries({ access: 'clazz:studentLeave', reads });
const changing = commands({ access: 'clazz:studentLeave', writes: ['attendance'] });

export const leave = {
  list: query('/edu/studentLeave/list', {
    summary: '请假与缺勤记录',
    access: 'leave:list',
    input: listInput({
      filters: {
        schoolId: 'text',
        clazzId: 'text',
        studentId: 'text',
        kind: 'text',
        state: 'text',
        leaveDate: 'date',
      },
      sortable: ['leaveDate'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(Absence),
    dictText: { kind: absenceKinds, state: absenceStates },
    reads,
  }),
  ofStudent: query('/edu/studentLeave/queryLeaveList', {
    summary: '学员在一个班的请假',
    access: ['clazz:kaoqin', 'student:kaoqin', 'leave:list'],
    input: OfPlace,
    output: z.array(Absence),
    reads,
  }),
  lessons: choosing('/edu/studentLeave/lessonList', {
    summary: '可以请假的课节',
    input: OfPlace,
    output: z.array(ClassLesson.extend({ isOnLeave: z.boolean() })),
  }),
  add: changing('/edu/studentLeave/add', {
    summary: '请假',
    input: z.object({
      ...Repeatable,
      leaveDate: date('请假日期', '请输入请假日期!'),
      lessonId: reference('请假课节', '请选择请假课节!'),
      studentId: reference('学员'),
      classId: optional(reference('班级')),
      reason: optional(text('请假原因', 200)),
    }),
    output: Absence,
    done: '请假成功！',
  }),
  cancel: changing('/edu/studentLeave/delete', {
    summary: '销假',
    methods: ['DELETE'],
    input: ById.extend(Repeatable),
    done: '已销假',
  }),
  makeUpChoices: choosing('/edu/studentLeave/makeUpLessonList', {
    summary: '可以补课的课节',
    input: ById,
    output: z.array(ClassLesson.extend({ freePlaces: z.int() })),
  }),
  bookMakeUp: changing('/edu/studentLeave/bookMakeUp', {
    summary: '安排补课',
    input: ById.extend({ ...Repeatable, lessonId: reference('补课课节') }),
    output: Absence,
    done: '补课已安排',
  }),
  cancelMakeUp: changing('/edu/studentLeave/cancelMakeUp', {
    summary: '取消补课',
    input: ById.extend(Repeatable),
    output: Absence,
    done: '补课已取消',
  }),
};
