import { codeOf, Keyword, listInput, queries, z } from '@shared/platform';
import { PERIOD_MINUTES } from '@shared/money';
import { Listed, ofPeriod, summedPageOf } from './parts';

export const NO_TEACHER = 'none';
export const lessonStates = { held: '已点名', pending: '未点名' } as const;

const Taught = Listed.extend({ teacherId: z.string(), teacherName: z.string() });
const HourSums = z.object({
  heldLessons: z.int(),
  minutes: z.int(),
  hours: z.number().describe(`课时 of ${PERIOD_MINUTES} minutes, to two decimals`),
  attendances: z.int(),
  pendingLessons: z.int(),
});
export const TeacherHours = Taught.extend(HourSums.shape);
export type TeacherHours = z.infer<typeof TeacherHours>;

export const TaughtLesson = Taught.extend({
  lessonTime: z.string(),
  classId: z.string(),
  className: z.string(),
  number: z.int(),
  minutes: z.int(),
  attendances: z.int(),
  state: codeOf(lessonStates),
});
export type TaughtLesson = z.infer<typeof TaughtLesson>;

const LESSONS = ['schedule', 'attendance', 'class', 'user'] as const;

const reading = queries({ access: 'report:teacherHours', reads: LESSONS });

export const teachingReports = {
  teacherHours: reading('/edu/report/teacherHours/list', {
    summary: '教师课时',
    input: listInput({ extra: { ...ofPeriod, keyword: Keyword } }),
    output: summedPageOf(TeacherHours, HourSums),
    isLong: true,
  }),
  taughtLessons: reading('/edu/report/taughtLesson/list', {
    summary: '授课明细',
    input: listInput({
      filters: { teacherId: 'text', state: 'text' },
      sortable: ['lessonTime'],
      extra: ofPeriod,
    }),
    output: summedPageOf(TaughtLesson, z.object({ minutes: z.int(), attendances: z.int() })),
    dictText: { state: lessonStates },
    isLong: true,
  }),
};
