import {
  ById,
  command,
  flag,
  Hundredths,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  query,
  reference,
  Repeatable,
  textCode,
  z,
} from '@shared/platform';
import { ClassLesson, Mark, unitsOf } from '@shared/teaching';
import { LessonPayment, Payer } from './payment';

export const rollCallScopes = {
  today: '今天的课',
  pending: '漏点名',
  taken: '最近已点名',
} as const;
export type RollCallScope = keyof typeof rollCallScopes;

const Marked = z.object({ studentId: reference('学员'), mark: Mark });
const Marking = Marked.extend({
  /** These two overrule the class's 课时 and the order of use. Null goes back to those. */
  units: optional(unitsOf('扣课时数', limits.unitsPerLesson)),
  payerId: optional(reference('扣课来源')),
});
const rollOf = <Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> =>
  z.array(entry, '点名内容不正确').max(limits.pageSize, `一次最多点 ${limits.pageSize} 人`);

export const RollCallLesson = ClassLesson.extend({
  attendedNumber: z.int(),
  leaveNumber: z.int(),
  absentNumber: z.int(),
});
export type RollCallLesson = z.infer<typeof RollCallLesson>;

export const RollEntry = LessonPayment.extend({
  studentId: z.string(),
  studentName: z.string(),
  studentNo: z.string(),
  mark: Mark,
  isSaved: z.boolean().describe('False while the mark is only the default'),
  arriveTime: MaybeText.describe('When the desk checked them in'),
  isGuest: z.boolean(),
  isBooked: z.boolean().describe('Booked this lesson, without a place in the class'),
  reason: MaybeWithPhones,
  changedBy: MaybeText.describe('Who last saved the roll, or before that, who entered the leave'),
  units: Hundredths.nullable(),
  payerId: MaybeText,
  usingMarks: z.array(Mark).describe('The marks under which the lesson is paid for'),
  isPaid: z.boolean(),
  choices: z.array(Payer.extend({ whyNot: MaybeText })).describe('All that are for this class'),
});
export type RollEntry = z.infer<typeof RollEntry>;

export const Roll = z.object({
  lesson: ClassLesson,
  unitsPerLesson: Hundredths,
  version: z.int().describe('0 until the roll has been called'),
  whyLocked: MaybeText.describe('Why the caller cannot save it'),
  entries: z.array(RollEntry),
});
export type Roll = z.infer<typeof Roll>;

const Policy = z.object({ absenceUsesLesson: z.boolean() });
const access = ['rollCall:take', 'rollCall:any'] as const;

export const rollCalls = {
  lessons: query('/edu/teacherRollCall/lessonList', {
    summary: '点名课节列表',
    access,
    input: listInput({
      filters: { schoolId: 'text', clazzId: 'text', startDate: 'date' },
      sortable: ['startDateTime'],
      extra: { scope: optional(textCode('范围', rollCallScopes)), keyword: Keyword },
    }),
    output: pageOf(RollCallLesson),
    reads: ['attendance', 'schedule', 'class'],
  }),
  get: query('/edu/teacherRollCall/queryById', {
    summary: '点名单',
    access,
    input: ById,
    output: Roll,
    reads: ['attendance', 'schedule', 'enrolment', 'student', 'charge'],
  }),
  save: command('/edu/teacherRollCall/save', {
    summary: '点名',
    access,
    input: ById.extend({
      ...Repeatable,
      version: optional(integer('版本', 0, 2 ** 31 - 1)),
      marks: rollOf(Marking)
        .default([])
        .describe('Whoever is left out keeps their mark, or gets the default one'),
      seen: rollOf(Marked)
        .optional()
        .describe('The roll as it was read. If it is otherwise now, it is refused'),
    }),
    output: z.object({ version: z.int() }),
    writes: ['attendance', 'charge', 'schedule'],
    done: '点名已保存',
  }),
  withdraw: command('/edu/teacherRollCall/withdraw', {
    summary: '撤销点名',
    access: 'rollCall:any',
    input: ById,
    writes: ['attendance', 'charge', 'schedule'],
    done: '点名已撤销',
  }),
  policy: query('/edu/teacherRollCall/policy', {
    summary: '扣课规则',
    access,
    output: Policy.extend({ canChange: z.boolean() }),
    reads: ['attendance'],
  }),
  setPolicy: command('/edu/teacherRollCall/setPolicy', {
    summary: '修改扣课规则',
    access: 'rollCall:any',
    headOfficeOnly: true,
    input: z.object({ absenceUsesLesson: flag('缺勤扣课节') }),
    output: Policy,
    writes: ['attendance'],
    done: '修改成功！',
  }),
};
