import {
  ById,
  codeOf,
  commands,
  date,
  flag,
  listInput,
  MaybeText,
  optional,
  pageOf,
  query,
  reference,
  Repeatable,
  text,
  WithPhones,
  z,
} from '@shared/platform';
import { suspensionStates } from './suspension-days';

export const Suspension = z.object({
  id: z.string(),
  createTime: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  clazzId: z.string(),
  className: z.string(),
  firstDay: z.string(),
  lastDay: MaybeText.describe('Null while no return is planned'),
  reason: WithPhones,
  state: codeOf(suspensionStates),
  hasLeft: z.boolean().describe('The student has since quit or changed class'),
  operatorName: MaybeText,
});
export type Suspension = z.infer<typeof Suspension>;

export const CurrentSuspension = Suspension.nullable().describe('The one in force, or to come');

/** Pauses the student's packs and cards for the same days, or ends such a pause with the suspension. */
const WithPacks = { movesPacks: optional(flag('同时调整课时包和时段卡')) };

const changing = commands({
  access: 'student:suspend',
  writes: ['enrolment', 'attendance', 'charge'],
});

export const suspensions = {
  list: query('/edu/suspension/list', {
    summary: '停课记录',
    access: ['student:list', 'clazz:student'],
    input: listInput({
      filters: { firstDay: 'date' },
      sortable: ['firstDay', 'createTime'],
      extra: { studentId: optional(reference('学员')), classId: optional(reference('班级')) },
    }),
    output: pageOf(Suspension),
    reads: ['enrolment', 'class', 'student'],
  }),
  add: changing('/edu/suspension/add', {
    summary: '停课',
    input: z
      .object({
        ...Repeatable,
        ...WithPacks,
        studentId: reference('学员'),
        classId: reference('班级'),
        firstDay: date('停课日期'),
        lastDay: optional(date('停课的最后一天')),
        reason: text('停课原因', 200),
      })
      .refine(({ firstDay, lastDay }) => !lastDay || lastDay >= firstDay, {
        path: ['lastDay'],
        error: '最后一天不能早于停课日期',
      }),
    output: Suspension,
    done: '已办理停课',
  }),
  resume: changing('/edu/suspension/resume', {
    summary: '复课',
    input: ById.extend({ ...Repeatable, ...WithPacks, resumeDay: date('复课日期') }),
    output: Suspension,
    done: '已办理复课',
  }),
  withdraw: changing('/edu/suspension/delete', {
    summary: '撤销停课',
    methods: ['DELETE'],
    input: ById.extend(WithPacks),
    done: '已撤销停课',
  }),
};
