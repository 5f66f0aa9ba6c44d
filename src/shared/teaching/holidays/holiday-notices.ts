import {
  command,
  date,
  integer,
  optional,
  query,
  readDate,
  text,
  weekdayOf,
  z,
} from '@shared/platform';
import { ClosedLesson, Year } from './contract';
import { dayCountOf, noticeYearOf, type HolidayPeriod } from './read-notice';

export const MOST_PERIODS = 12;
export const PREVIEWED_LESSONS = 200;
const LONGEST_PERIOD_DAYS = 20;
const SATURDAY = 6;

const WorkingDays = optional(text('调休上班日', 100))
  .transform((typed) => (typed?.match(/[^\s,，、;；]+/g) ?? []).map(readDate))
  .pipe(z.array(z.string().optional()))
  .refine((days) => days.every(Boolean), '请按 2028-01-23 填写，几天之间用顿号或空格隔开')
  .transform((days) => days.filter((day) => day !== undefined));

const Periods = z
  .array(
    z.object({
      name: text('节日', 20),
      startDate: date('放假的第一天'),
      endDate: date('放假的最后一天'),
      workingDays: WorkingDays,
    }),
    '请填写放假安排',
  )
  .min(1, '请填写放假安排')
  .max(MOST_PERIODS, `最多 ${MOST_PERIODS} 个假期`);

type Fault = [field: keyof HolidayPeriod, message: string];

function faultOf(period: HolidayPeriod, year: number, all: HolidayPeriod[]): Fault | undefined {
  const { startDate, endDate, workingDays } = period;
  const isStray = (day: string): boolean => noticeYearOf(day) !== year;
  const stray = `须在 ${year - 1} 年 12 月到 ${year} 年 11 月之间`;
  if (isStray(startDate)) return ['startDate', stray];
  if (isStray(endDate)) return ['endDate', stray];
  if (endDate < startDate) return ['endDate', '不能早于放假的第一天'];
  if (dayCountOf(startDate, endDate) > LONGEST_PERIOD_DAYS)
    return ['endDate', `一个假期最多 ${LONGEST_PERIOD_DAYS} 天`];
  for (const day of workingDays) {
    if (isStray(day)) return ['workingDays', stray];
    if (weekdayOf(day) < SATURDAY) return ['workingDays', `${day} 不是周六或周日，请核对`];
    if (all.some((other) => other.startDate <= day && day <= other.endDate))
      return ['workingDays', `${day} 在放假的日子里，请核对`];
  }
  return undefined;
}

function checkPeriods(
  { year, periods }: { year: number; periods?: HolidayPeriod[] },
  context: z.RefinementCtx,
): void {
  // Until every field has been read, a period may still hold what was typed.
  if (!periods || context.issues.length > 0) return;
  for (const [at, period] of periods.entries()) {
    const [field, message] = faultOf(period, year, periods) ?? [];
    if (field) context.addIssue({ code: 'custom', path: ['periods', at, field], message });
  }
}

const OfYear = z.object({ year: Year });
const version = optional(integer('版本', 0, 2 ** 31 - 1));

export const HolidayNotice = z.object({
  source: z
    .enum(['entered', 'builtIn', 'statutory'])
    .describe('`statutory` where no notice is known, and so no swaps'),
  id: z.string().nullable().describe('Null unless it was entered'),
  version: z.int().describe('0 unless it was entered'),
  periods: z.array(
    z.object({
      name: z.string(),
      startDate: z.string(),
      endDate: z.string(),
      workingDays: z.array(z.string()),
    }),
  ),
});
export type HolidayNotice = z.infer<typeof HolidayNotice>;

export const NoticeEffect = z.object({
  closedDays: z.array(z.string()).describe('Those that are open now'),
  openedDays: z.array(z.string()).describe('Those that are closed now'),
  lessonCount: z.int().describe('Still to come, on a day that would be closed'),
  lessons: z.array(ClosedLesson).describe(`The first ${PREVIEWED_LESSONS}`),
  warnings: z.array(z.string()),
});
export type NoticeEffect = z.infer<typeof NoticeEffect>;

const forEveryCampus = { access: 'holiday:edit', headOfficeOnly: true } as const;

export const holidayNotices = {
  get: query('/edu/holidayNotice/queryByYear', {
    summary: '放假通知',
    access: 'holiday:list',
    input: OfYear,
    output: HolidayNotice,
    reads: ['holiday'],
  }),
  preview: query('/edu/holidayNotice/preview', {
    ...forEveryCampus,
    summary: '预览放假通知的影响',
    methods: ['POST'],
    input: OfYear.extend({
      periods: Periods.optional().describe('Without them, what withdrawing the notice would do'),
    }).superRefine(checkPeriods),
    output: NoticeEffect,
    reads: ['holiday', 'schedule'],
  }),
  save: command('/edu/holidayNotice/save', {
    ...forEveryCampus,
    summary: '录入放假通知',
    input: OfYear.extend({ version, periods: Periods }).superRefine(checkPeriods),
    writes: ['holiday'],
    done: '已保存，各校区的校历都已更新',
  }),
  withdraw: command('/edu/holidayNotice/withdraw', {
    ...forEveryCampus,
    summary: '撤回放假通知',
    input: OfYear,
    writes: ['holiday'],
    done: '已撤回',
  }),
};
