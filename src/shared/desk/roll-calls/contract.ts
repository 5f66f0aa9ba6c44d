import {
  ById,
  command,
  flag,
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
import { ClassLesson, Mark } from '@shared/teaching';

export const rollCallScopes = {
  today: '今天的课',
  pending: '漏点名',
  taken: '最近已点名',
} as const;
export type RollCallScope = keyof typeof rollCallScopes;

const Marks = z
  .array(z.object({ studentId: reference('学员'), mark: Mark }), '点名内容不正确')
  .max(limits.pageSize, `一次最多点 ${limits.pageSize} 人`);

export const RollCallLesson = ClassLesson.extend({
  attendedNumber: z.int(),
  leaveNumber: z.int(),
  absentNumber: z.int(),
});
export type RollCallLesson = z.infer<typeof RollCallLesson>;

export const RollEntry = z.object({
  studentId: z.string(),
  studentName: z.string(),
  studentNo: z.string(),
  mark: Mark,
  isSaved: z.boolean().describe('False while the mark is only the default'),
  isGuest: z.boolean(),
  reason: MaybeWithPhones,
  changedBy: MaybeText.describe('Who last saved the roll, or before that, who entered the leave'),
});
export type RollEntry = z.infer<typeof RollEntry>;

export const Roll = z.object({
  lesson: ClassLesson,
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
    reads: ['attendance', 'schedule', 'enrolment', 'student'],
  }),
  save: command('/edu/teacherRollCall/save', {
    summary: '点名',
    access,
    input: ById.extend({
      ...Repeatable,
      version: optional(integer('版本', 0, 2 ** 31 - 1)),
      marks: Marks.default([]).describe(
        'Whoever is left out keeps their mark, or gets the default one',
      ),
      seen: Marks.optional().describe(
        'The roll as it was read. If it is otherwise now, it is refused',
      ),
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
