import {
  ById,
  CLASS_ID_SPELLING,
  command,
  date,
  Keyword,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  query,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';
import { markLabels } from '../attendance/marks';
import { ClassLesson } from '../scheduling/class-lessons';

export const absenceKinds = { leave: markLabels.leave, absent: markLabels.absent } as const;

export const absenceStates = {
  open: '未约补课',
  booked: '已约补课',
  madeUp: '已补课',
  attended: '照常到课',
  lapsed: '已调课失效',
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
const changing = { access: 'clazz:studentLeave', writes: ['attendance'] } as const;

export const leave = {
  list: query('/edu/studentLeave/list', {
    summary: '请假与缺勤记录',
    access: 'leave:list',
    input: listInput({
      filters: {
        schoolId: 'text',
        clazzId: 'text',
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
    spellings: CLASS_ID_SPELLING,
    output: z.array(Absence),
    reads,
  }),
  lessons: query('/edu/studentLeave/lessonList', {
    summary: '可以请假的课节',
    access: changing.access,
    input: OfPlace,
    spellings: CLASS_ID_SPELLING,
    output: z.array(ClassLesson.extend({ isOnLeave: z.boolean() })),
    reads,
  }),
  add: command('/edu/studentLeave/add', {
    ...changing,
    summary: '请假',
    input: z.object({
      ...Repeatable,
      leaveDate: date('请假日期', '请输入请假日期!'),
      lessonId: reference('请假课节', '请选择请假课节!'),
      studentId: reference('学员'),
      classId: optional(reference('班级')),
      reason: optional(text('请假原因', 200)),
    }),
    spellings: CLASS_ID_SPELLING,
    output: Absence,
    done: '请假成功！',
  }),
  cancel: command('/edu/studentLeave/delete', {
    ...changing,
    summary: '销假',
    methods: ['DELETE'],
    input: ById.extend(Repeatable),
    done: '已销假',
  }),
  makeUpChoices: query('/edu/studentLeave/makeUpLessonList', {
    summary: '可以补课的课节',
    access: changing.access,
    input: ById,
    output: z.array(ClassLesson.extend({ freePlaces: z.int() })),
    reads,
  }),
  bookMakeUp: command('/edu/studentLeave/bookMakeUp', {
    ...changing,
    summary: '安排补课',
    input: ById.extend({ ...Repeatable, lessonId: reference('补课课节') }),
    output: Absence,
    done: '补课已安排',
  }),
  cancelMakeUp: command('/edu/studentLeave/cancelMakeUp', {
    ...changing,
    summary: '取消补课',
    input: ById.extend(Repeatable),
    output: Absence,
    done: '补课已取消',
  }),
};
