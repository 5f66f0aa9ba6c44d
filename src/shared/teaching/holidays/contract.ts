import {
  ByIds,
  command,
  commands,
  date,
  flag,
  integer,
  Keyword,
  listInput,
  optional,
  pageOf,
  queries,
  reference,
  text,
  textCode,
  z,
} from '@shared/platform';
import { ClassLesson } from '../scheduling/class-lessons';

export const dayKinds = { holiday: '放假', makeUp: '调休上学', open: '照常上课' } as const;
export type DayKind = keyof typeof dayKinds;

export const CalendarDay = z.object({
  day: z.string(),
  kind: z.enum(Object.keys(dayKinds) as DayKind[]),
  name: z.string(),
  isOwn: z.boolean().describe("The campus's own entry, rather than a statutory one"),
});
export type CalendarDay = z.infer<typeof CalendarDay>;

export const describeDay = (entry: Pick<CalendarDay, 'name' | 'kind'> | undefined): string =>
  entry ? entry.name + dayKinds[entry.kind] : '';

export const ClosedLesson = ClassLesson.pick({
  id: true,
  clazzId: true,
  clazzName: true,
  courseId: true,
  schoolId: true,
  schoolName: true,
  number: true,
  startDate: true,
  beginTime: true,
  teacherName: true,
}).extend({ reason: z.string().describe('Why the day is closed') });
export type ClosedLesson = z.infer<typeof ClosedLesson>;

export const Year = integer('年份', 2000, 2100);

export const CalendarYear = z.object({
  days: z.array(CalendarDay),
  warnings: z.array(z.string()),
  /** Classes with a lesson still to come on a closed day. */
  affected: z.array(
    z.object({ day: z.string(), clazzId: z.string(), clazzName: z.string(), courseId: z.string() }),
  ),
});
export type CalendarYear = z.infer<typeof CalendarYear>;

const schoolId = optional(reference('校区'));

const Days = z.object({
  schoolId,
  /** Every campus where the caller works. */
  isForAll: optional(flag('所有校区')),
  startDate: date('开始日期'),
  endDate: optional(date('结束日期')),
});

const reading = queries({ access: 'holiday:list', reads: ['holiday', 'schedule'] });
const changing = commands({ access: 'holiday:edit', writes: ['holiday'] });

export const holidays = {
  year: reading('/edu/holiday/list', {
    summary: '校历',
    input: z.object({ schoolId, year: Year }),
    output: CalendarYear,
  }),
  lessons: reading('/edu/holiday/lessonList', {
    summary: '排在停课日的课',
    input: listInput({ filters: { schoolId: 'text' }, extra: { keyword: Keyword } }),
    output: pageOf(ClosedLesson),
    isLong: true,
  }),
  keep: command('/edu/holiday/keepLessons', {
    summary: '停课日照常上课',
    access: 'clazz:schedule',
    input: ByIds,
    writes: ['schedule'],
    done: '已确认照常上课',
  }),
  set: changing('/edu/holiday/set', {
    summary: '修改校历',
    input: Days.extend({ dayKind: textCode('安排', dayKinds), name: text('名称', 20) }),
    done: '修改成功！',
  }),
  reset: changing('/edu/holiday/reset', {
    summary: '恢复默认校历',
    input: Days,
    done: '已恢复默认',
  }),
};
