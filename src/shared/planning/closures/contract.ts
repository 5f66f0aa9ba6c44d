import {
  ById,
  codeOf,
  command,
  daysBetween,
  flag,
  listInput,
  MaybeText,
  WithPhones,
  optional,
  pageOf,
  queries,
  referenceList,
  Repeatable,
  text,
  textCode,
  timeOfDay,
  z,
} from '@shared/platform';
import { lessonDate } from '@shared/teaching';

const BASE = '/edu/closure';
const LONGEST_CLOSURE_DAYS = 31;

export const closureWays = { postpone: '顺延到期末', move: '改到另一天', cancel: '取消' } as const;
export type ClosureWay = keyof typeof closureWays;

const NewClosure = z
  .object({
    schoolIds: referenceList('校区').refine((ids) => ids.length > 0, '请选择校区!'),
    startDate: lessonDate('开始日期'),
    /** Lessons of the first day that have ended by then go ahead. */
    startTime: optional(timeOfDay('开始时间')),
    endDate: optional(lessonDate('结束日期')),
    reason: text('原因', 20),
    way: textCode('处理办法', closureWays),
    makeUpDate: optional(lessonDate('补课日期')),
    ...Repeatable,
  })
  .superRefine(({ startDate, endDate, way, makeUpDate }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const days = daysBetween(startDate, endDate ?? startDate);
    if (days < 0) fault('endDate', '结束日期不能早于开始日期');
    if (days >= LONGEST_CLOSURE_DAYS) fault('endDate', `一次最多停 ${LONGEST_CLOSURE_DAYS} 天`);
    if (way !== 'move') return;
    if (!makeUpDate) fault('makeUpDate', '请选择补课日期!');
    else if (makeUpDate >= startDate && makeUpDate <= (endDate ?? startDate))
      fault('makeUpDate', '补课日期不能在停课期间');
  });

export const Closure = z.object({
  id: z.string(),
  createTime: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  startDate: z.string(),
  endDate: z.string(),
  reason: z.string(),
  way: codeOf(closureWays),
  makeUpDate: MaybeText,
  lessonCount: z.int(),
  toCallCount: z.int().describe('Notices that neither WeChat nor a call has passed on'),
});
export type Closure = z.infer<typeof Closure>;

export const ClosureCall = z.object({
  id: z.string(),
  name: z.string(),
  isTrial: z.boolean(),
  phones: z.array(WithPhones),
  text: z.string().describe('What to tell them'),
  whyUnsent: z.string(),
  callTime: MaybeText,
});
export type ClosureCall = z.infer<typeof ClosureCall>;

const reading = queries({ access: 'closure:list', reads: ['closure', 'notice'] });

export const closures = {
  list: reading(`${BASE}/list`, {
    summary: '临时停课记录',
    input: listInput({ filters: { schoolId: 'text' }, sortable: ['createTime'] }),
    output: pageOf(Closure),
  }),
  calls: reading(`${BASE}/callList`, {
    summary: '停课后要打电话的家长',
    input: ById,
    output: z.array(ClosureCall),
  }),
  add: command(`${BASE}/add`, {
    summary: '临时停课',
    access: 'closure:add',
    input: NewClosure,
    output: z.array(Closure).describe('One for each campus that was not closed already'),
    writes: ['closure', 'holiday', 'schedule', 'class', 'enrolment', 'notice'],
    done: '已停课',
    timeoutMs: 120_000,
  }),
  markCalled: command(`${BASE}/markCalled`, {
    summary: '记下停课已电话告知',
    access: 'closure:list',
    input: ById.extend({ isCalled: flag('已告知') }),
    writes: ['closure'],
    done: '',
  }),
};

export const describeClosedDays = ({ startDate, endDate }: Closure): string =>
  startDate === endDate ? startDate : `${startDate} 至 ${endDate}`;
